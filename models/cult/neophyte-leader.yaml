# UN-78. Told by its long skirts and raised pick. 1.3" tall.
format: 1
name: Neophyte Leader
miniature:
  base: 25
  facets: 8
  colour: 63409a
  head: {centre: [1, 0, 30.3], radius: [3, 2.5, 2.7], facets: 8, colour: dcc9dc}
  body:
    # goggles, mining suit and skirts
    - {box: [[3, -1.9, 30], [4.2, 1.9, 31.1]], colour: 2b2e33}
    - {cylinder: {from: [0, 0, 15.6], to: [0, 0, 20], radius: [3.5, 3]}, facets: 6}
    - {cylinder: {from: [0, 0, 20], to: [0.4, 0, 26], radius: [3.1, 3.8]}, colour: dd7425}
    - {cylinder: {from: [0.2, 0, 26], to: [-0.4, 0, 28.8], radius: [4.6, 3.8]}, colour: 6d7078}
    - {cylinder: {from: [0, 1.65, 17], to: [2.4, 3, 10.2], radius: [2, 1.9]}, facets: 6}
    - {cylinder: {from: [2.4, 3, 10.2], to: [1.8, 3.6, 4], radius: [1.9, 1.6]}, facets: 6}
    - {cylinder: {from: [0, -1.65, 17], to: [-0.9, -3, 10.2], radius: [2, 1.9]}, facets: 6}
    - {cylinder: {from: [-0.9, -3, 10.2], to: [-3, -3.6, 4], radius: [1.9, 1.6]}, facets: 6}
    - {box: [[0.5, 2.3, 3], [4.7, 4.9, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.9, 3], [-0.1, -2.3, 5.2]], colour: 2b2e33}
    - {cylinder: {from: [-0.8, 0, 7], to: [0, 0, 19], radius: [6.2, 3.2]}, colour: 3d2a63}
    # pistol and pick
    - {cylinder: {from: [0, 4.2, 25], to: [4, 5.6, 23.4], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [4, 5.6, 23.4], to: [9, 5, 24], radius: [1.3, 1]}, facets: 6}
    - {box: [[8, 4.2, 24], [13.4, 5.8, 26.2]], colour: 2b2e33}
    - {cylinder: {from: [0, -4.2, 25], to: [0, -8, 22], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -8, 22], to: [2.6, -10, 23], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [2.6, -10, 18], to: [2.6, -11, 32], radius: 0.7}, facets: 4, colour: dd7425}
    - {hull: [[2.6, -10.2, 32.9], [2.6, -11.8, 32.9], [2.6, -11, 30.6], [9, -11, 30], [-3, -11, 30.4]], colour: 9aa1a8}
