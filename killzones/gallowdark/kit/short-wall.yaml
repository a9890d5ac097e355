# TER-53. It runs along x from one grid node to another. Its relief makes it up to 14 mm thick.
format: 1
name: Short wall
letter: B1
per_box: 2
units: mm
sizes:
  - {name: height, to: 60}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 14], shared: true}
parts:
  - {types: [heavy, wall], colour: 7d8791, box: [[0, -3, 0], [96.84, 3, 60]]}
