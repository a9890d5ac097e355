# TER-53. It runs along x from one grid node to another. Its relief makes it up to 14 mm thick.
format: 1
name: Long wall
per_box: 4
units: mm
sizes:
  - {name: height, to: 60}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 14], shared: true, parts: [wall]}
  - {name: pillar width, along: x, from: 84.34, to: 109.34, centred: true, range: [25, 28], shared: true, parts: [middle pillar]}
  - {name: pillar width, along: y, from: -12.5, to: 12.5, centred: true, parts: [middle pillar]}
parts:
  - {name: wall, types: [heavy, wall], colour: 7d8791, box: [[0, -3, 0], [193.68, 3, 60]]}
  - {name: middle pillar, types: [heavy, wall], pillar: true, colour: 5d6670, box: [[84.34, -12.5, 0], [109.34, 12.5, 60.3]]}
