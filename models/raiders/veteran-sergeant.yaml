# UN-54. Told by its brimmed helmet and sword. 1.3" tall.
format: 1
name: Veteran Sergeant
miniature:
  base: 25
  facets: 8
  colour: b79f6e
  head: {centre: [0.6, 0, 29.8], radius: 2.4, facets: 10, colour: d2a07c}
  body:
    # brimmed helmet, flak vest and bedroll
    - {sphere: {centre: [0.3, 0, 31.2], radius: [2.7, 2.7, 1.8]}, colour: 5d6b3c}
    - {cylinder: {from: [0.3, 0, 30.6], to: [0.3, 0, 31.4], radius: [4.2, 2.8]}, colour: 5d6b3c}
    - cylinder: {from: [0, 0, 16], to: [0, 0, 20], radius: [3.4, 2.8]}
    - {cylinder: {from: [0, 0, 20], to: [0.2, 0, 27.2], radius: [3, 3.6]}, colour: 5d6b3c}
    - {cylinder: {from: [-4, -4, 20], to: [-4, 4, 20], radius: 1.5}, facets: 6, colour: 6b5236}
    - {cylinder: {from: [0, 1.54, 17], to: [2.4, 2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [2.4, 2.8, 10.2], to: [1.8, 3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -1.54, 17], to: [-0.9, -2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-0.9, -2.8, 10.2], to: [-3, -3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {box: [[0.5, 2.06, 3], [4.7, 4.66, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.66, 3], [-0.1, -2.06, 5.2]], colour: 2b2e33}
    # pistol and sword
    - {cylinder: {from: [0, 4.2, 26], to: [4, 5.2, 24], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [4, 5.2, 24], to: [9, 4.2, 24.4], radius: [1.3, 1]}, facets: 6}
    - {box: [[8, 3.4, 24.4], [13.4, 5, 26.6]], colour: 2b2e33}
    - {cylinder: {from: [0, -4.2, 26], to: [1, -7.6, 21], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [1, -7.6, 21], to: [4, -9.2, 21], radius: [1.3, 1]}, facets: 6}
    - {hull: [[2.26, -8.7, 20.81], [2.26, -9.7, 20.81], [3.74, -9.2, 19.19], [14.26, -10.7, 31.81], [14.26, -11.7, 31.81], [15.74, -11.2, 30.19]], colour: 9aa1a8}
    - {hull: [[14.22, -10.7, 31.78], [14.22, -11.7, 31.78], [15.78, -11.2, 30.22], [17, -11.6, 33]], colour: 9aa1a8}
