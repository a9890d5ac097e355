# UN-44. Told by its spined shell, and the brood sac slung between six legs. 4" tall.
format: 1
name: Tervigon
miniature:
  base: [120, 92]
  facets: 8
  colour: d9c7a4
  head: {centre: [48, 0, 52], radius: 8, facets: 10, colour: d9c7a4}
  body:
    # jaws and crest
    - cylinder: {from: [50, 0, 50], to: [62, 0, 43], radius: [7, 3.4]}
    - {hull: [[59, 0, 53], [49, 8.4, 55], [37, 11, 64], [35, 0, 70], [49, 0, 63], [49, -8.4, 55], [37, -11, 64]], colour: 6a3d8f}
    - {cylinder: {from: [55, 4, 45], to: [64, 7, 36], radius: [1.8, 0.2]}, facets: 6, colour: 8f2b33}
    - {cylinder: {from: [55, -4, 45], to: [64, -7, 36], radius: [1.8, 0.2]}, facets: 6, colour: 8f2b33}
    # trunk and brood sac
    - {sphere: {centre: [4, 0, 58], radius: [42, 19, 17]}, facets: 10}
    - {sphere: {centre: [-4, 0, 34], radius: [29, 19, 20]}, facets: 12, colour: c96f7a}
    - {sphere: {centre: [12, 11, 27], radius: 7.6}, colour: e09aa0}
    - {sphere: {centre: [12, -11, 27], radius: 7.6}, colour: e09aa0}
    - {sphere: {centre: [-4, 15, 29], radius: 7.6}, colour: e09aa0}
    - {sphere: {centre: [-4, -15, 29], radius: 7.6}, colour: e09aa0}
    - {sphere: {centre: [-19, 10, 27], radius: 7.6}, colour: e09aa0}
    - {sphere: {centre: [-19, -10, 27], radius: 7.6}, colour: e09aa0}
    # shell and spines
    - {hull: [[40, 10.45, 65.35], [39, 0, 72.95], [18, 0, 81.5], [20, 11.4, 74.85], [22, 19, 61.55], [40, -10.45, 65.35], [20, -11.4, 74.85], [22, -19, 61.55]], colour: 6a3d8f}
    - {hull: [[25.2, 13.2, 68.6], [24.1, 0, 78.2], [1, 0, 89], [3.2, 14.4, 80.6], [5.4, 24, 63.8], [25.2, -13.2, 68.6], [3.2, -14.4, 80.6], [5.4, -24, 63.8]], colour: 6a3d8f}
    - {hull: [[7.2, 13.75, 68.25], [6.1, 0, 78.25], [-17, 0, 89.5], [-14.8, 15, 80.75], [-12.6, 25, 63.25], [7.2, -13.75, 68.25], [-14.8, -15, 80.75], [-12.6, -25, 63.25]], colour: 6a3d8f}
    - {hull: [[-11, 11.55, 64.65], [-12, 0, 73.05], [-33, 0, 82.5], [-31, 12.6, 75.15], [-29, 21, 60.45], [-11, -11.55, 64.65], [-31, -12.6, 75.15], [-29, -21, 60.45]], colour: 6a3d8f}
    - {hull: [[-27.4, 7.7, 58.1], [-28.2, 0, 63.7], [-45, 0, 70], [-43.4, 8.4, 65.1], [-41.8, 14, 55.3], [-27.4, -7.7, 58.1], [-43.4, -8.4, 65.1], [-41.8, -14, 55.3]], colour: 6a3d8f}
    - {cylinder: {from: [22, 7, 74], to: [13, 10.5, 92], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [22, -7, 74], to: [13, -10.5, 92], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [7, 9, 79], to: [-2, 13.5, 101.6], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [7, -9, 79], to: [-2, -13.5, 101.6], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [-10, 9, 79], to: [-19, 13.5, 99], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [-10, -9, 79], to: [-19, -13.5, 99], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [-26, 7, 73], to: [-35, 10.5, 89], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [-26, -7, 73], to: [-35, -10.5, 89], radius: [4.4, 0.4]}, facets: 6, colour: 472a63}
    # tail
    - cylinder: {from: [-34, 0, 54], to: [-52, 0, 44], radius: [9, 5.6]}
    - cylinder: {from: [-52, 0, 44], to: [-64, 0, 44], radius: [5.6, 3]}
    - cylinder: {from: [-64, 0, 44], to: [-73, 0, 52], radius: [3, 0.4]}
    # legs, of which the first pair are talons
    - {limb: {through: [[27, 14, 54], [34, 31, 62]], radius: [6.6, 4.8]}, facets: 6}
    - {limb: {through: [[27, -14, 54], [34, -31, 62]], radius: [6.6, 4.8]}, facets: 6}
    - {hull: [[38.26, 33.2, 65.74], [38.26, 28.8, 65.74], [29.74, 31, 62.26], [48.18, 32.2, 44.12], [48.18, 27.8, 44.12], [37.82, 30, 39.88]], colour: 8f2b33}
    - {hull: [[38.26, -33.2, 65.74], [38.26, -28.8, 65.74], [29.74, -31, 62.26], [48.18, -32.2, 44.12], [48.18, -27.8, 44.12], [37.82, -30, 39.88]], colour: 8f2b33}
    - {hull: [[48.6, 32.2, 41.86], [48.6, 27.8, 41.86], [37.4, 30, 42.14], [42, 24, 3]], colour: 8f2b33}
    - {hull: [[48.6, -32.2, 41.86], [48.6, -27.8, 41.86], [37.4, -30, 42.14], [42, -24, 3]], colour: 8f2b33}
    - {limb: {through: [[4, 16, 52], [6, 37, 52]], radius: [6, 4.6]}, facets: 6}
    - {limb: {through: [[4, -16, 52], [6, -37, 52]], radius: [6, 4.6]}, facets: 6}
    - {cylinder: {from: [6, 37, 52], to: [5, 41, 24], radius: [4.6, 3.6]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [5, 41, 24], to: [4, 38, 3], radius: [3.6, 1.2]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [6, -37, 52], to: [5, -41, 24], radius: [4.6, 3.6]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [5, -41, 24], to: [4, -38, 3], radius: [3.6, 1.2]}, facets: 6, colour: 472a63}
    - {limb: {through: [[-22, 14, 52], [-24, 33, 46]], radius: [7, 5]}, facets: 6}
    - {limb: {through: [[-22, -14, 52], [-24, -33, 46]], radius: [7, 5]}, facets: 6}
    - {cylinder: {from: [-24, 33, 46], to: [-36, 32, 24], radius: [5, 3.6]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [-36, 32, 24], to: [-33, 29, 3], radius: [3.6, 1.6]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [-24, -33, 46], to: [-36, -32, 24], radius: [5, 3.6]}, facets: 6, colour: 472a63}
    - {cylinder: {from: [-36, -32, 24], to: [-33, -29, 3], radius: [3.6, 1.6]}, facets: 6, colour: 472a63}
