# A blank wall, 8" long, about its middle. It is impassable.
format: 1
name: Wall
sizes:
  - {name: height, to: 3}
parts:
  - types: [heavy]
    colour: 8c8a86
    shapes:
      - extrude: {along: y, from: -0.25, to: 0.25, outline: [[-4, 0], [4, 0], [4, 2.2], [3, 2.4], [2.2, 3], [-2.6, 3], [-3.2, 2.5], [-4, 2.6]]}
      - extrude: {along: x, from: -2.3, to: -1.7, outline: [[-0.5, 0], [0.5, 0], [0.3, 2.8], [-0.3, 2.8]]}
      - extrude: {along: x, from: 1.5, to: 2.1, outline: [[-0.5, 0], [0.5, 0], [0.3, 2.8], [-0.3, 2.8]]}
