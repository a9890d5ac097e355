# TER-53. The length and thickness are from the layout card. The height was measured on the plastic.
# It runs along x from one grid node to another.
format: 1
name: Long wall
per_box: 4
sizes:
  - {name: height, to: 2.36}
parts:
  - {types: [heavy, wall], colour: 7d8791, box: [[0, -0.185, 0], [7.625, 0.185, 2.36]]}
