# HR-48: a solid block, 6" x 6" x 4", about its middle. Its door faces along x.
format: 1
name: Infested building
sizes:
  - {name: height, to: 4}
parts:
  - name: block
    types: [heavy]
    colour: 7d7a80
    shapes:
      - box: [[-3, -3, 0], [3, 3, 0.35]]
      - box: [[-2.85, -2.85, 0.35], [2.85, 2.85, 4]]
      - box: [[-2.97, -2.97, 3.45], [2.97, 2.97, 3.7]]
  - name: door
    types: [heavy]
    colour: 8f2b33
    extrude: {along: x, from: 2.8, to: 2.98, outline: [[-1, 0.35], [1, 0.35], [1.1, 1.7], [0, 2.8], [-1.1, 1.7]]}
  - name: growth
    types: [heavy]
    colour: 6a3d8f
    shapes:
      - {sphere: {centre: [-0.5, 0.3, 4], radius: [2.1, 2, 0.7]}, facets: 12}
      - {limb: {through: [[0, 0, 4.2], [2.7, 1.9, 3.9], [2.74, 1.6, 2], [2.7, 2.2, 0.5]], radius: [0.4, 0.28, 0.24, 0.28]}, facets: 6}
      - {limb: {through: [[0, 0, 4.2], [2.7, -1.5, 3.9], [2.74, -2, 2.2], [2.7, -1.7, 0.5]], radius: [0.4, 0.28, 0.24, 0.28]}, facets: 6}
      - {limb: {through: [[0, 0, 4.2], [0.6, -2.7, 3.9], [-0.5, -2.74, 2.2], [0.2, -2.7, 0.5]], radius: [0.4, 0.28, 0.24, 0.28]}, facets: 6}
      - {limb: {through: [[-1, 0, 4.2], [-2, -2.7, 3.9], [-1.7, -2.74, 2], [-2.3, -2.7, 0.5]], radius: [0.4, 0.28, 0.24, 0.28]}, facets: 6}
      - {limb: {through: [[0, 0, 4.2], [0.4, 2.7, 3.9], [1.2, 2.74, 2], [0.5, 2.7, 0.5]], radius: [0.4, 0.28, 0.24, 0.28]}, facets: 6}
      - {limb: {through: [[-1, 0, 4.2], [-2.7, 0.8, 3.9], [-2.74, -0.4, 2], [-2.7, 0.5, 0.5]], radius: [0.4, 0.28, 0.24, 0.28]}, facets: 6}
      - {cylinder: {from: [-1.2, 0.9, 4.3], to: [-1.4, 1.1, 5.4], radius: [0.55, 0.3]}, facets: 8}
      - {cylinder: {from: [0.1, -0.4, 4.4], to: [0.2, -0.6, 5.1], radius: [0.45, 0.25]}, facets: 8}
