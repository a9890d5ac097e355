format: 1
name: Gate
letter: Z
units: mm
hinge: [60, 3]
sizes:
  - {name: height, to: 30, range: [25, 40]}
  - {name: thickness, along: y, from: -3, to: 3, centred: true, range: [4, 10], shared: true, parts: [fence]}
parts:
  - {name: fence, types: [light], box: [[-200, -3, 0], [200, 3, 30]]}
  - {name: gate, types: [light], door: true, when: open, box: [[60, 3, 0], [90, 6, 30]]}
