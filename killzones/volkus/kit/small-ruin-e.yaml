# TER-30. The walls' lengths are from the layout card; their height is an estimate.
format: 1
name: Small ruin E
parts:
  - name: long wall
    types: [heavy]
    extrude: {along: x, from: 2.7, to: 2.9, outline: [[0, 0], [5.5, 0], [5.5, 2.0], [0.5, 2.0], [0, 1.4]]}
  - name: short wall
    types: [heavy]
    extrude: {along: y, from: 5.3, to: 5.5, outline: [[0, 0], [2.7, 0], [2.7, 2.0], [0.4, 2.0], [0, 1.5]]}
