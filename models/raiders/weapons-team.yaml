# UN-53. Told by two kneeling figures and a gun on a tripod. 0.9" tall.
format: 1
name: Heavy Weapons Team
miniature:
  base: 60
  facets: 8
  colour: b79f6e
  head: {centre: [-13, 0, 19.8], radius: 2.4, facets: 10, colour: d2a07c}
  body:
    # gunner and loader
    - {sphere: {centre: [-4, 15, 19.8], radius: 2.4}, colour: d2a07c}
    - {sphere: {centre: [-13.3, 0, 21.1], radius: [2.7, 2.7, 1.8]}, colour: 5d6b3c}
    - {cylinder: {from: [-13.3, 0, 20.4], to: [-13.3, 0, 21.2], radius: [4.2, 2.8]}, colour: 5d6b3c}
    - {cylinder: {from: [-15, 0, 8], to: [-13.6, 0, 17.4], radius: [3, 3.6]}, colour: 5d6b3c}
    - {cylinder: {from: [-15, 2, 9], to: [-9, 3, 10], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-9, 3, 10], to: [-9, 3, 3], radius: [1.7, 1.4]}, facets: 6}
    - {cylinder: {from: [-15, -2, 9], to: [-14, -3, 4.4], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-14, -3, 4.4], to: [-21, -3, 4.4], radius: [1.7, 1.4]}, facets: 6}
    - {cylinder: {from: [-13, -4, 16], to: [-7, -2, 14], radius: [1.5, 1.1]}, facets: 6}
    - {sphere: {centre: [-4.3, 15, 21.1], radius: [2.7, 2.7, 1.8]}, colour: 5d6b3c}
    - {cylinder: {from: [-4.3, 15, 20.4], to: [-4.3, 15, 21.2], radius: [4.2, 2.8]}, colour: 5d6b3c}
    - {cylinder: {from: [-6, 15, 8], to: [-4.6, 15, 17.4], radius: [3, 3.6]}, colour: 5d6b3c}
    - {cylinder: {from: [-6, 17, 9], to: [0, 18, 10], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [0, 18, 10], to: [0, 18, 3], radius: [1.7, 1.4]}, facets: 6}
    - {cylinder: {from: [-6, 13, 9], to: [-5, 12, 4.4], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-5, 12, 4.4], to: [-12, 12, 4.4], radius: [1.7, 1.4]}, facets: 6}
    - {cylinder: {from: [-4, 11, 16], to: [2, 13, 14], radius: [1.5, 1.1]}, facets: 6}
    # gun
    - {box: [[-7, -2.2, 12], [9, 2.2, 17]], colour: 2b2e33}
    - {cylinder: {from: [9, 0, 15], to: [28, 0, 15], radius: [1.4, 1.1]}, facets: 6, colour: 2b2e33}
    - {box: [[7, -8, 8], [8, 8, 20]], colour: 5d6b3c}
    - {cylinder: {from: [2, 0, 12], to: [-4, 9, 3], radius: 0.8}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [2, 0, 12], to: [-4, -9, 3], radius: 0.8}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [2, 0, 12], to: [13, 0, 3], radius: 0.8}, facets: 6, colour: 9aa1a8}
