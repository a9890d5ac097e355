# TER-30. The footprint is from the layout card. The height is an estimate, and the shape is our
# own.
format: 1
name: Light rubble J
per_box: 1
sizes:
  - {name: height, to: 1, estimated: true}
  - {name: length, along: x, to: 2.4}
  - {name: width, along: y, to: 0.7}
parts:
  - types: [light]
    shapes:
      # the heap
      - hull: [[0, 0.06, 0], [0.72, 0, 0], [2.4, 0, 0], [2.4, 0.7, 0], [0.96, 0.7, 0], [0, 0.65, 0], [0.2, 0.2, 0.27], [2.3, 0.14, 0.29], [2.28, 0.56, 0.25], [0.16, 0.5, 0.29], [0.72, 0.28, 0.45], [1.73, 0.42, 0.45]]
      # fallen masonry
      - hull: [[0.27, 0.09, 0.22], [0.19, 0.09, 0.64], [0.22, 0.53, 0.22], [0.15, 0.52, 0.64], [1.05, 0.18, 0.36], [0.98, 0.17, 0.78], [1.01, 0.61, 0.36], [0.93, 0.61, 0.78]]
      - hull: [[0.39, 0.3, 0.67], [0.42, 0.26, 0.97], [0.51, 0.61, 0.7], [0.54, 0.57, 1], [0.86, 0.13, 0.61], [0.89, 0.09, 0.9], [0.98, 0.44, 0.63], [1.01, 0.4, 0.93]]
      - {cylinder: {from: [1.15, 0.33, 0.68], to: [2.2, 0.38, 0.45], radius: 0.24}, facets: 8}
