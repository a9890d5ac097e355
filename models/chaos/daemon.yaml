# A stand-in for a lesser daemon. Told by its long horns, goat's legs and tail. 1.4" tall.
format: 1
name: Daemon
miniature:
  base: 32
  facets: 8
  colour: 962a24
  head: {centre: [4, 0, 29.4], radius: [3.2, 2.2, 2.5], facets: 8, colour: 962a24}
  body:
    # horns, trunk, legs and tail
    - {cylinder: {from: [3, 1.8, 30.4], to: [3, 4.2, 31.4], radius: [1.2, 0.9]}, facets: 4, colour: '232126'}
    - {hull: [[2.3, 3.3, 31.3], [4, 3.7, 30.8], [2.7, 5, 30.8], [4, 5, 35.6]], colour: '232126'}
    - {cylinder: {from: [3, -1.8, 30.4], to: [3, -4.2, 31.4], radius: [1.2, 0.9]}, facets: 4, colour: '232126'}
    - {hull: [[2.3, -3.3, 31.3], [2.7, -5, 30.8], [4, -3.7, 30.8], [4, -5, 35.6]], colour: '232126'}
    - cylinder: {from: [-1, 0, 16.6], to: [0, 0, 21], radius: [2.9, 2.4]}
    - cylinder: {from: [0, 0, 21], to: [2, 0, 27.4], radius: [2.4, 4.6]}
    - {cylinder: {from: [-1, 1.8, 17.6], to: [4, 4.4, 12.6], radius: [2.3, 1.7]}, facets: 4}
    - {cylinder: {from: [4, 4.4, 12.6], to: [-1, 5, 8.4], radius: [1.7, 1.1]}, facets: 4}
    - {cylinder: {from: [-1, 5, 8.4], to: [1, 5.4, 4], radius: [1.1, 1.1]}, facets: 4}
    - {box: [[-0.4, 4, 3], [3.2, 6.8, 4.8]], colour: '232126'}
    - {cylinder: {from: [-1, -1.8, 17.6], to: [2, -4.4, 12.6], radius: [2.3, 1.7]}, facets: 4}
    - {cylinder: {from: [2, -4.4, 12.6], to: [-3, -5, 8.4], radius: [1.7, 1.1]}, facets: 4}
    - {cylinder: {from: [-3, -5, 8.4], to: [-1, -5.4, 4], radius: [1.1, 1.1]}, facets: 4}
    - {box: [[-2.4, -4, 3], [1.2, -6.8, 4.8]], colour: '232126'}
    - {cylinder: {from: [-2, 0, 17], to: [-8, 1, 12], radius: [1.2, 0.8]}, facets: 4}
    - {cylinder: {from: [-8, 1, 12], to: [-13, 4, 15], radius: [0.8, 0.3]}, facets: 4}
    - {hull: [[-0.4, 0, 27.2], [-1.3, 1.1, 25.4], [-1.3, -1.1, 25.4], [-7, 0, 29]], colour: '232126'}
    - {hull: [[-1, 0, 24.2], [-1.9, 1.1, 22.4], [-1.9, -1.1, 22.4], [-7.6, 0, 26]], colour: '232126'}
    # claw and sword
    - {cylinder: {from: [2, 4.2, 26], to: [2, 9, 23], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [2, 9, 23], to: [6.6, 11, 25], radius: [1.3, 1]}, facets: 6}
    - {hull: [[6.7, 11, 25.9], [6.3, 10.3, 24.6], [6.8, 11.7, 24.6], [11.2, 9.1, 24.4]], colour: '232126'}
    - {hull: [[6.6, 11, 25.9], [6.6, 10.2, 24.6], [6.6, 11.8, 24.6], [11.2, 11, 25]], colour: '232126'}
    - {hull: [[6.7, 11, 25.9], [6.8, 10.3, 24.6], [6.3, 11.7, 24.6], [11.2, 12.9, 24.4]], colour: '232126'}
    - {cylinder: {from: [2, -4.2, 26], to: [1, -8, 21.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [1, -8, 21.6], to: [5.6, -9, 20], radius: [1.3, 1]}, facets: 6}
    - {hull: [[4, -8.7, 19.9], [5.9, -9.8, 18.1], [6.2, -8.8, 18.1], [12.7, -11.1, 31.1], [14.7, -12.2, 29.3], [15, -11.2, 29.3], [16, -12, 33]], colour: e2672e}
