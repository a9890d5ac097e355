# HR-69: what a bomb leaves of an infested building.
format: 1
name: Blasted ruin
sizes:
  - {name: height, to: 1.9}
parts:
  - name: wall
    types: [heavy]
    colour: 4b4749
    shapes:
      - extrude: {along: x, from: -3, to: -2.7, outline: [[-3, 0], [3, 0], [3, 1.2], [2, 0.9], [1.2, 0.3], [-0.6, 0.4], [-1.6, 1.4], [-3, 1.9]]}
      - extrude: {along: y, from: -3, to: -2.7, outline: [[-2.7, 0], [0.4, 0], [-0.4, 0.7], [-1.6, 1], [-2.7, 1.8]]}
      - extrude: {along: y, from: 2.7, to: 3, outline: [[0.6, 0], [3, 0], [3, 1.3], [2, 0.9]]}
      - extrude: {along: x, from: 2.7, to: 3, outline: [[-3, 0], [-1.4, 0], [-2.2, 0.7], [-3, 0.9]]}
  - name: ash
    types: [insignificant]
    colour: 2d2a2c
    extrude: {to: 0.02, outline: [[-2.7, -2.7], [1.6, -2.6], [2.8, -1], [2.6, 2.6], [-0.4, 2.2], [-2.7, 2.7]]}
