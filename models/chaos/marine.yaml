# UN-85. Told by its horns, spiked shoulders and splayed vents. 1.4" tall.
format: 1
name: Chaos Marine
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
    # boltgun and blade
    - {cylinder: {from: [0, 6.2, 26], to: [2, 8.6, 21], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [2, 8.6, 21], to: [7.6, 4, 18], radius: [1.8, 1.6]}, facets: 6}
    - {cylinder: {from: [0, -6.2, 26], to: [0.6, -9, 21.4], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [0.6, -9, 21.4], to: [6, -3.6, 21], radius: [1.8, 1.6]}, facets: 6}
    - {cylinder: {from: [6.4, -5, 23], to: [9, 6.4, 18.4], radius: 2.1}, facets: 4, colour: 50535a}
    - {box: [[7.2, 0.6, 15.6], [8.8, 2.8, 19]], colour: b08d3c}
    - {hull: [[9.1, 6.4, 19.5], [9.4, 5.5, 17.3], [8.4, 5.7, 17.3], [10.1, 11.6, 17.5], [10.4, 10.6, 15.2], [9.5, 10.8, 15.2], [10.6, 14, 15.2]], colour: 9aa1a8}
