# TER-53. The length and thickness are from the layout card. The height is an estimate.
# It runs along x from one grid node to another.
format: 1
name: Short wall
per_box: 4
sizes:
  - {name: height, to: 2.36, estimated: true}
parts:
  - {types: [heavy, wall], colour: 4e5957, box: [[0, -0.185, 0], [3.8125, 0.185, 2.36]]}
