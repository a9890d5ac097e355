# TER-53. It runs along x from one grid node to another. Its relief makes it thicker in places.
format: 1
name: Long wall
letter: A2
per_box: 2
units: mm
sizes:
  - {name: height, to: 60}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 12], shared: true}
parts:
  - {types: [heavy, wall], colour: 4e5957, box: [[0, -3, 0], [193.68, 3, 60]]}
