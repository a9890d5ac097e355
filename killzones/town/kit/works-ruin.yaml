# A saw-toothed workshop and its chimney, 13" x 9" about its middle, all on one level.
format: 1
name: Works ruin
sizes:
  - {name: wall height, to: 5}
parts:
  - name: wall
    types: [heavy]
    colour: 8b9088
    shapes:
      - extrude:
          along: y
          from: 4.25
          to: 4.5
          outline: [[-6.5, 0], [6.5, 0], [6.5, 5], [2.1, 3.2], [2.1, 5], [-2.2, 3.2], [-2.2, 5], [-6.5, 3.2]]
          openings: [[[-5.2, 0.8], [-3.2, 2]], [[-1, 0.8], [1, 2]], [[3.2, 0.8], [5.2, 2]]]
      - extrude:
          along: y
          from: -4.5
          to: -4.25
          outline: [[-6.5, 0], [6.5, 0], [6.5, 2.9], [3.6, 2.5], [2.4, 0.6], [0.6, 1], [-0.6, 3.6], [-2.2, 3.2], [-2.2, 5], [-6.5, 3.2]]
          openings: [[[-5.5, 0], [-2.9, 2.6]], [[4.5, 0.8], [5.5, 2]]]
      - extrude:
          along: x
          from: -6.5
          to: -6.25
          outline: [[-4.25, 0], [4.25, 0], [4.25, 3.2], [-4.25, 3.2]]
          openings: [[[-3, 0.8], [-1, 2]]]
      - extrude:
          along: x
          from: 6.25
          to: 6.5
          outline: [[-4.25, 0], [4.25, 0], [4.25, 5], [1, 5], [-1, 3], [-2.6, 1.8], [-4.25, 2.9]]
          openings: [[[-0.3, 0.8], [1.1, 2]]]
  - name: chimney
    types: [heavy]
    colour: 85604e
    shapes:
      - box: [[3.85, 1.85, 0], [6.25, 4.25, 2.2]]
      - {cylinder: {from: [5.05, 3.05, 2.2], to: [5.05, 3.05, 9.4], radius: [1, 0.65]}, facets: 10}
      - {cylinder: {from: [5.05, 3.05, 9.4], to: [5.05, 3.05, 9.8], radius: 0.82}, facets: 10}
  - name: roof
    types: [heavy]
    colour: 86603f
    shapes:
      - extrude: {along: y, from: 1.6, to: 4.5, outline: [[-6.5, 3.2], [-2.2, 5], [-2.2, 5.18], [-6.5, 3.38]]}
      - extrude: {along: y, from: 3, to: 4.5, outline: [[-2.2, 3.2], [2.1, 5], [2.1, 5.18], [-2.2, 3.38]]}
      - extrude: {along: y, from: -4.5, to: -3.6, outline: [[-6.5, 3.2], [-2.2, 5], [-2.2, 5.18], [-6.5, 3.38]]}
  - name: boiler
    types: [heavy]
    colour: 4f5a5c
    shapes:
      - {cylinder: {from: [-1.4, 0.8, 1], to: [2, 0.8, 1], radius: 0.9}, facets: 10}
      - box: [[-1, 0.2, 0], [1.6, 1.4, 0.5]]
