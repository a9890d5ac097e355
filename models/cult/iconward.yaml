# UN-76. Told by its plain banner. 1.3" tall, banner and all: the eye is found from the height.
format: 1
name: Acolyte Iconward
miniature:
  base: 32
  facets: 8
  colour: 63409a
  head: {centre: [3.4, 0, 26.4], radius: [3.7, 2.7, 3.1], facets: 8, colour: dcc9dc}
  body:
    # robe, hunched back and legs
    - {cylinder: {from: [-1.4, 0, 10], to: [-1, 0, 14.6], radius: [5, 3.2]}, facets: 6, colour: 3d2a63}
    - cylinder: {from: [-1, 0, 14.6], to: [1.4, 0, 23], radius: [3.2, 4.6]}
    - {sphere: {centre: [-1.6, 0, 22.6], radius: [3.8, 4.4, 4.4]}, facets: 6, colour: dd7425}
    - {cylinder: {from: [0, 2, 15], to: [4, 5, 10.6], radius: [2, 1.7]}, facets: 4}
    - {cylinder: {from: [4, 5, 10.6], to: [1.6, 6, 3.6], radius: [1.7, 1.3]}, facets: 4}
    - {cylinder: {from: [-1, -2, 15], to: [-1, -5.4, 10], radius: [2, 1.7]}, facets: 4}
    - {cylinder: {from: [-1, -5.4, 10], to: [-5.4, -6, 3.6], radius: [1.7, 1.3]}, facets: 4}
    - {hull: [[0, 4.6, 3], [0, 7.4, 3], [1, 6, 5.4], [6.4, 6.4, 3]], colour: 8e86c4}
    - {hull: [[-7, -4.6, 3], [-7, -7.4, 3], [-6, -6, 5.4], [-0.6, -6.6, 3]], colour: 8e86c4}
    # pistol and claws
    - {cylinder: {from: [1, -4.4, 22], to: [4, -7.6, 19.4], radius: [1.7, 1.4]}, facets: 4, colour: 63409a}
    - {cylinder: {from: [4, -7.6, 19.4], to: [9, -7, 20], radius: [1.4, 1.1]}, facets: 4, colour: 63409a}
    - {box: [[8, -7.8, 20], [13.4, -6.2, 22.2]], colour: 2b2e33}
    - {cylinder: {from: [1, 4.4, 22.4], to: [2, 8, 20], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [2, 8, 20], to: [6, 9, 22], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [0.6, 3.4, 18], to: [2, 7, 15], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [2, 7, 15], to: [6, 9, 16], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    # banner
    - {cylinder: {from: [6, 9, 3], to: [6, 9, 33], radius: 0.7}, facets: 6, colour: 9aa1a8}
    - {hull: [[6, 8.7, 32.8], [6, 9.5, 32.8], [6, 8.7, 24], [6, 9.5, 24], [-14, 13.7, 32], [-14, 14.5, 32], [-9, 15.6, 24], [-9, 16.4, 24]], colour: dd7425}
    - {hull: [[6, 8.7, 24], [6, 9.5, 24], [-9, 15.6, 24], [-9, 16.4, 24], [6, 8.7, 17], [6, 9.5, 17], [-13, 20, 15], [-13, 20.8, 15]], colour: 8d55d0}
