# UN-85, with a heavy weapon. Told by its horns and the long cannon at its hip. 1.4" tall.
format: 1
name: Chaos Marine with a heavy weapon
miniature:
  base: 25
  facets: 8
  colour: 691a1c
  head: {centre: [1, 0, 31], radius: 2.7, facets: 8, colour: 691a1c}
  body:
    # horns, armour and power pack
    - {cylinder: {from: [1, 1.8, 31.8], to: [1, 4.6, 32.8], radius: [1.2, 0.9]}, facets: 4, colour: d9cdb0}
    - {hull: [[0.3, 3.7, 32.8], [2, 4.1, 32.2], [0.7, 5.4, 32.2], [2, 5.4, 35.6]], colour: d9cdb0}
    - {cylinder: {from: [1, -1.8, 31.8], to: [1, -4.6, 32.8], radius: [1.2, 0.9]}, facets: 4, colour: d9cdb0}
    - {hull: [[0.3, -3.7, 32.8], [0.7, -5.4, 32.2], [2, -4.1, 32.2], [2, -5.4, 35.6]], colour: d9cdb0}
    - {box: [[2.8, -1.7, 30.8], [3.9, 1.7, 31.8]], colour: 9fd65a}
    - {cylinder: {from: [0, 0, 18], to: [0, 0, 22], radius: [3.6, 3.4]}, facets: 6, colour: '232126'}
    - cylinder: {from: [0, 0, 22], to: [0.2, 0, 29.4], radius: [3.4, 5.2]}
    - {cylinder: {from: [0, 2.2, 19], to: [2.4, 4, 11.2], radius: [2.5, 2.3]}, facets: 6}
    - {cylinder: {from: [2.4, 4, 11.2], to: [1.8, 4.8, 4], radius: [2.3, 3]}, facets: 6}
    - {cylinder: {from: [0, -2.2, 19], to: [-0.9, -4, 11.2], radius: [2.5, 2.3]}, facets: 6}
    - {cylinder: {from: [-0.9, -4, 11.2], to: [-3, -4.8, 4], radius: [2.3, 3]}, facets: 6}
    - {box: [[-0.8, 2.2, 3], [6, 7.4, 5.2]], colour: '232126'}
    - {box: [[-5.6, -7.4, 3], [1.2, -2.2, 5.2]], colour: '232126'}
    - {box: [[3.4, -2.4, 24.6], [5, 2.4, 26.4]], colour: b08d3c}
    - {sphere: {centre: [0, 6.2, 27.6], radius: [3.5, 3, 3.2]}, facets: 6, colour: '232126'}
    - {cylinder: {from: [0, 6.4, 25.4], to: [0, 6.4, 26.8], radius: 3.7}, facets: 6, colour: b08d3c}
    - {hull: [[0, 6.6, 30], [1.1, 7.8, 28.5], [-1.1, 7.8, 28.5], [0, 11.4, 32.4]], colour: b08d3c}
    - {sphere: {centre: [0, -6.2, 27.6], radius: [3.5, 3, 3.2]}, facets: 6, colour: '232126'}
    - {cylinder: {from: [0, -6.4, 25.4], to: [0, -6.4, 26.8], radius: 3.7}, facets: 6, colour: b08d3c}
    - {hull: [[0, -6.6, 30], [-1.1, -7.8, 28.5], [1.1, -7.8, 28.5], [0, -11.4, 32.4]], colour: b08d3c}
    - {box: [[-7.4, -3.2, 23], [-3.6, 3.2, 30.6]], colour: '232126'}
    - {cylinder: {from: [-6, 2.4, 29.4], to: [-7.4, 7.6, 32.6], radius: [1, 2]}, facets: 4, colour: b08d3c}
    - {cylinder: {from: [-6, -2.4, 29.4], to: [-7.4, -7.6, 32.6], radius: [1, 2]}, facets: 4, colour: b08d3c}
    # cannon
    - {cylinder: {from: [0, 6.2, 26], to: [4.6, 4.4, 22], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [4.6, 4.4, 22], to: [8, -4, 20.6], radius: [1.8, 1.6]}, facets: 6}
    - {cylinder: {from: [0, -6.2, 26], to: [-3, -8.6, 23], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [-3, -8.6, 23], to: [-1, -7, 19.6], radius: [1.8, 1.6]}, facets: 6}
    - {box: [[-6, -9.4, 14], [10, -4.6, 19.6]], colour: 2b2e33}
    - {cylinder: {from: [10, -7, 17], to: [21, -7, 17], radius: 1.5}, facets: 4, colour: 9aa1a8}
    - {cylinder: {from: [21, -7, 17], to: [24, -7, 17], radius: [1.8, 2.6]}, facets: 6, colour: b08d3c}
    - {cylinder: {from: [2, -9.4, 15], to: [2, -12.4, 15], radius: 3.2}, facets: 6, colour: b08d3c}
