# UN-80. Told by its lopsided hump and great pick. 1.7" tall.
format: 1
name: Aberrant
miniature:
  base: 32
  facets: 8
  colour: c4a9cc
  head: {centre: [6, -1, 36], radius: [3.4, 2.9, 3.2], facets: 8, colour: dcc9dc}
  body:
    # hump, trunk and overalls
    - {sphere: {centre: [-1.4, 1.6, 34.6], radius: [7.4, 9, 8.58]}, facets: 10}
    - cylinder: {from: [0, 0, 21], to: [0, 0, 31], radius: [5.4, 7]}
    - {cylinder: {from: [0, 0, 16], to: [0, 0, 23.4], radius: [6.2, 5.8]}, colour: dd7425}
    - {cylinder: {from: [0, 2.97, 18], to: [2.4, 5.4, 10.7], radius: [3.6, 3.2]}, facets: 6, colour: 63409a}
    - {cylinder: {from: [2.4, 5.4, 10.7], to: [1.8, 6.48, 4], radius: [3.2, 2.8]}, facets: 6, colour: 63409a}
    - {cylinder: {from: [0, -2.97, 18], to: [-0.9, -5.4, 10.7], radius: [3.6, 3.2]}, facets: 6, colour: 63409a}
    - {cylinder: {from: [-0.9, -5.4, 10.7], to: [-3, -6.48, 4], radius: [3.2, 2.8]}, facets: 6, colour: 63409a}
    - {box: [[-1, 3.68, 3], [6.2, 9.28, 5.2]], colour: 2b2e33}
    - {box: [[-5.8, -9.28, 3], [1.4, -3.68, 5.2]], colour: 2b2e33}
    - {hull: [[-4.2, 3.7, 40.8], [-4.8, 5.8, 38.1], [-6, 2.5, 38.1], [-10, 6, 41.6]], colour: 3d2a63}
    - {hull: [[-6.1, 0, 36.8], [-7.5, 1.7, 34.1], [-7.5, -1.7, 34.1], [-12, 0, 37.6]], colour: 3d2a63}
    - {hull: [[-3.1, -1.8, 41.8], [-4.8, -0.4, 39.1], [-4.1, -3.8, 39.1], [-9, -3, 42.6]], colour: 3d2a63}
    # claw and pick
    - {cylinder: {from: [0, 9, 35], to: [1, 14, 27], radius: [4, 3.4]}, facets: 6, colour: 8e86c4}
    - {cylinder: {from: [1, 14, 27], to: [6, 13, 20], radius: [3.4, 2.8]}, facets: 6, colour: 8e86c4}
    - {hull: [[7.3, 12.5, 21.1], [4.8, 11.8, 19.4], [5.9, 14.7, 19.4], [11, 11.1, 13.4]], colour: dcc9dc}
    - {hull: [[7.4, 13, 21.2], [5.3, 11.4, 19.4], [5.3, 14.6, 19.4], [11, 13, 14]], colour: dcc9dc}
    - {hull: [[7.3, 13.5, 21.1], [5.9, 11.3, 19.4], [4.8, 14.2, 19.4], [11, 14.9, 13.4]], colour: dcc9dc}
    - {cylinder: {from: [0, -7, 33], to: [1, -11.6, 26], radius: [3.2, 2.6]}, facets: 6}
    - {cylinder: {from: [1, -11.6, 26], to: [7, -11.6, 25], radius: [2.6, 2.2]}, facets: 6}
    - {cylinder: {from: [6, -11.6, 14], to: [9, -12, 39], radius: 1}, facets: 6, colour: 2b2e33}
    - {box: [[6, -14, 36], [11.6, -10, 41]], colour: dd7425}
    - {hull: [[12.6, -12, 40.6], [11.1, -13.9, 37.6], [11.1, -10.1, 37.6], [21, -12, 34]], colour: 9aa1a8}
    - {hull: [[5.8, -12, 40.6], [6.1, -10.3, 37.6], [6.1, -13.7, 37.6], [-1, -12, 38]], colour: 9aa1a8}
