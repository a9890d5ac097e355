# TER-30. The walls' lengths are from the layout card; their height is an estimate.
format: 1
name: Small ruin F
parts:
  - name: long wall
    types: [heavy]
    extrude: {along: x, from: 1.3, to: 1.5, outline: [[0, 0], [4.7, 0], [4.7, 1.4], [4.2, 2.0], [0, 2.0]]}
  - name: short wall
    types: [heavy]
    extrude: {along: y, from: 0, to: 0.2, outline: [[0, 0], [1.3, 0], [1.3, 2.0], [0.3, 2.0], [0, 1.6]]}
