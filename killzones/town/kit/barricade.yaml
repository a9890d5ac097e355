# Sandbags, crates and drums, 6" long about its middle.
format: 1
name: Barricade
sizes:
  - {name: height, to: 1}
parts:
  - name: sandbag wall
    types: [light]
    colour: a8966a
    shapes:
      - extrude: {along: x, from: -1.7, to: 1.9, outline: [[-0.35, 0], [0.35, 0], [0.3, 0.45], [0.18, 0.8], [-0.18, 0.8], [-0.3, 0.45]]}
  - name: crate stack
    types: [light]
    colour: 7d6247
    shapes:
      - box: [[-3, -0.4, 0], [-2.2, 0.4, 1]]
      - box: [[-2.2, -0.3, 0], [-1.7, 0.3, 0.7]]
  - name: drum stack
    types: [light]
    colour: 8a4634
    shapes:
      - {cylinder: {from: [2.15, 0.08, 0], to: [2.15, 0.08, 0.9], radius: 0.3}, facets: 10}
      - {cylinder: {from: [2.7, -0.08, 0], to: [2.7, -0.08, 0.9], radius: 0.3}, facets: 10}
