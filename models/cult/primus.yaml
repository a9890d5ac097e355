# UN-75. Told by its high collar, sweeping coat and long sword of bone. 1.3" tall.
format: 1
name: Primus
miniature:
  base: 32
  facets: 8
  colour: 63409a
  head: {centre: [1.2, 0, 30], radius: [3.2, 2.5, 3], facets: 8, colour: dcc9dc}
  body:
    # coat and collar
    - cylinder: {from: [0, 0, 17], to: [0.4, 0, 27], radius: [3, 4]}
    - {cylinder: {from: [0, 1.65, 18], to: [2.4, 3, 10.7], radius: [1.9, 1.7]}, facets: 4, colour: 2b2e33}
    - {cylinder: {from: [2.4, 3, 10.7], to: [1.8, 3.6, 4], radius: [1.7, 1.4]}, facets: 4, colour: 2b2e33}
    - {cylinder: {from: [0, -1.65, 18], to: [-0.9, -3, 10.7], radius: [1.9, 1.7]}, facets: 4, colour: 2b2e33}
    - {cylinder: {from: [-0.9, -3, 10.7], to: [-3, -3.6, 4], radius: [1.7, 1.4]}, facets: 4, colour: 2b2e33}
    - {box: [[0.5, 2.3, 3], [4.7, 4.9, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.9, 3], [-0.1, -2.3, 5.2]], colour: 2b2e33}
    - {hull: [[1, 3.6, 19], [1, -3.6, 19], [-3, 2.4, 21], [-3, -2.4, 21], [-2, 9.6, 5], [-2, -9.6, 5], [-11, 5, 4.6], [-11, -5, 4.6]], colour: 3d2a63}
    - {box: [[2.4, -1.8, 19], [4.2, 1.8, 26]], colour: e8e0cc}
    - {hull: [[-3.4, 0, 26], [1, 4, 26.4], [-2.4, 3, 25.6], [-4.6, 0, 32.4], [-1.6, 7, 32.9]], colour: dd7425}
    - {hull: [[-3.4, 0, 26], [1, -4, 26.4], [-2.4, -3, 25.6], [-4.6, 0, 32.4], [-1.6, -7, 32.9]], colour: dd7425}
    # needle pistol, sword and claw
    - {cylinder: {from: [0, 4.4, 25.6], to: [5, 5.4, 25.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [5, 5.4, 25.6], to: [10, 5, 26.4], radius: [1.3, 1]}, facets: 6}
    - {box: [[9, 4.2, 26.4], [14.4, 5.8, 28.6]], colour: 2b2e33}
    - {hull: [[14, 5, 28.2], [14, 4.5, 27.3], [14, 5.5, 27.3], [19, 5, 27.6]], colour: 9aa1a8}
    - {cylinder: {from: [0, -4.4, 25.6], to: [0, -8.4, 22], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -8.4, 22], to: [3, -11, 20.6], radius: [1.3, 1]}, facets: 6}
    - {hull: [[1.8, -10.2, 21.6], [3.2, -11.5, 19.2], [3.6, -10.6, 19.2], [11.4, -15.2, 29.8], [12.8, -16.4, 27.4], [13.3, -15.5, 27.4], [15, -17, 31]], colour: e8e0cc}
    - {cylinder: {from: [0.6, 3, 21], to: [1, 8, 18], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [1, 8, 18], to: [5, 10, 17], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    - {hull: [[5.2, 9.9, 17.9], [4.6, 9.3, 16.6], [5.2, 10.8, 16.6], [10, 8.1, 15.4]], colour: dcc9dc}
    - {hull: [[5.2, 10, 17.9], [4.9, 9.2, 16.6], [4.9, 10.8, 16.6], [10, 10, 16]], colour: dcc9dc}
    - {hull: [[5.2, 10.1, 17.9], [5.2, 9.2, 16.6], [4.6, 10.7, 16.6], [10, 11.9, 15.4]], colour: dcc9dc}
