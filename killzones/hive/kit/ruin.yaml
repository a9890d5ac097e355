# The corner of a house, with a floor at 3". Models pass through its walls as difficult terrain.
format: 1
name: Ruin
sizes:
  - {name: floor, to: 3}
parts:
  - name: wall
    types: [heavy]
    colour: 97897a
    shapes:
      - extrude:
          along: y
          from: -2.5
          to: -2.25
          outline: [[-3, 0], [3, 0], [3, 1.9], [2, 2.3], [1.2, 3.2], [0.2, 3.7], [-3, 3.9]]
          openings: [[[-1.2, 0.9], [-0.3, 2]]]
      - extrude: {along: x, from: -3, to: -2.75, outline: [[-2.25, 0], [2.5, 0], [2.5, 1.8], [1.4, 2.4], [0.6, 3.6], [-2.25, 3.9]]}
  - name: floor
    types: [light, vantage]
    colour: 6f665c
    extrude: {from: 2.85, to: 3, outline: [[-2.75, -2.25], [0.8, -2.25], [0.3, -0.9], [-1, 0.2], [-2.75, 0.6]]}
  - name: rubble
    types: [insignificant]
    colour: 5f574f
    extrude: {to: 0.02, outline: [[-2.75, -2.25], [3, -2.25], [2.8, 1], [1.2, 2.4], [-2.75, 2.5]]}
