# A gabled house, 8" x 7" about its middle, with a floor at 3".
format: 1
name: House ruin
sizes:
  - {name: floor, to: 3}
parts:
  - name: wall
    types: [heavy]
    colour: c9b893
    shapes:
      - extrude:
          along: y
          from: 3.25
          to: 3.5
          outline: [[-4, 0], [4, 0], [4, 2.8], [2.4, 3.5], [-0.4, 3.6], [-1.4, 5.2], [-4, 5.2]]
          openings: [[[-2.9, 0.8], [-1.9, 2]], [[1.7, 0.8], [2.7, 2]], [[-3.1, 3.7], [-2.1, 4.8]]]
      - extrude:
          along: y
          from: -3.5
          to: -3.25
          outline: [[-4, 0], [4, 0], [4, 0.7], [2, 0.9], [1.2, 2.6], [-2.2, 3], [-3, 5.2], [-4, 5.2]]
          openings: [[[-0.6, 0], [0.6, 2.1]], [[-3.1, 0.8], [-2.1, 2]]]
      - extrude:
          along: x
          from: -4
          to: -3.75
          outline: [[-3.25, 0], [3.25, 0], [3.25, 5.3], [0, 7.4], [-3.25, 5.3]]
          openings: [[[-1.9, 0.8], [-0.9, 2]], [[-1.9, 3.7], [-0.9, 4.8]], [[0.9, 3.7], [1.9, 4.8]]]
      - extrude:
          along: x
          from: 3.75
          to: 4
          outline: [[-3.25, 0], [3.25, 0], [3.25, 2.8], [-0.6, 2.2], [-1.6, 0.9], [-3.25, 0.7]]
      - box: [[-4, -0.5, 7], [-3.2, 0.5, 8.2]]
  - name: floor
    types: [light, vantage]
    colour: 7d6247
    shapes:
      - extrude: {from: 2.85, to: 3, outline: [[-3.75, -1], [-1.4, -0.6], [-0.6, 0.8], [1.8, 1.2], [2.4, 3.25], [-3.75, 3.25]]}
  - name: roof
    types: [heavy]
    colour: 8a5844
    shapes:
      - extrude: {along: x, from: -4, to: -1.6, outline: [[0, 7.4], [3.5, 5.15], [3.5, 5.33], [0, 7.58]]}
      - extrude: {along: x, from: -4, to: -2.8, outline: [[0, 7.4], [-3.5, 5.15], [-3.5, 5.33], [0, 7.58]]}
