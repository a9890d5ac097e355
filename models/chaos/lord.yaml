# UN-84. Told by its wide horns, black cloak and great sword. 1.4" tall.
format: 1
name: Chaos Lord
miniature:
  base: 25
  facets: 8
  colour: '232126'
  head: {centre: [1, 0, 31], radius: 2.7, facets: 8, colour: b08d3c}
  body:
    # horns, armour and cloak
    - {cylinder: {from: [1, 1.8, 31.6], to: [1, 7.8, 32.6], radius: [1.2, 0.9]}, facets: 4, colour: d9cdb0}
    - {hull: [[0.3, 6.9, 32.6], [2, 7.3, 32], [0.7, 8.6, 32], [2, 8.6, 35.6]], colour: d9cdb0}
    - {cylinder: {from: [1, -1.8, 31.6], to: [1, -7.8, 32.6], radius: [1.2, 0.9]}, facets: 4, colour: d9cdb0}
    - {hull: [[0.3, -6.9, 32.6], [0.7, -8.6, 32], [2, -7.3, 32], [2, -8.6, 35.6]], colour: d9cdb0}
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
    - {sphere: {centre: [0, 6.2, 27.6], radius: [3.5, 3, 3.2]}, facets: 6, colour: b08d3c}
    - {cylinder: {from: [0, 6.4, 25.4], to: [0, 6.4, 26.8], radius: 3.7}, facets: 6, colour: b08d3c}
    - {hull: [[0, 6.6, 30], [1.1, 7.8, 28.5], [-1.1, 7.8, 28.5], [0, 11.4, 32.4]], colour: b08d3c}
    - {sphere: {centre: [0, -6.2, 27.6], radius: [3.5, 3, 3.2]}, facets: 6, colour: b08d3c}
    - {cylinder: {from: [0, -6.4, 25.4], to: [0, -6.4, 26.8], radius: 3.7}, facets: 6, colour: b08d3c}
    - {hull: [[0, -6.6, 30], [-1.1, -7.8, 28.5], [1.1, -7.8, 28.5], [0, -11.4, 32.4]], colour: b08d3c}
    - {hull: [[-2, 7, 28], [-2, -7, 28], [-7, 4, 29], [-7, -4, 29], [-5, 12, 4], [-5, -12, 4], [-12, 6, 4], [-12, -6, 4]], colour: a82a26}
    - {sphere: {centre: [-4, 0, 29], radius: [3.6, 6, 2.8]}, facets: 6, colour: 8b8478}
    # claw and sword
    - {cylinder: {from: [0, 6.4, 26], to: [1, 10.4, 22], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [1, 10.4, 22], to: [5.4, 11, 21], radius: [1.8, 1.6]}, facets: 6}
    - {hull: [[6.3, 10.9, 22.1], [5.6, 10, 20.4], [6.1, 12.1, 20.4], [13, 9.1, 18.8]], colour: 9aa1a8}
    - {hull: [[6.3, 11, 22.2], [5.9, 10, 20.4], [5.9, 12, 20.4], [13, 11, 19.4]], colour: 9aa1a8}
    - {hull: [[6.3, 11.1, 22.1], [6.1, 9.9, 20.4], [5.6, 12, 20.4], [13, 12.9, 18.8]], colour: 9aa1a8}
    - {cylinder: {from: [0, -6.4, 26], to: [2, -10, 22], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [2, -10, 22], to: [6.4, -11, 22], radius: [1.8, 1.6]}, facets: 6}
    - {hull: [[4.6, -10.6, 22.4], [7.2, -12.1, 19.6], [7.6, -10.8, 19.6], [14.2, -13.5, 32.7], [16.7, -15, 29.9], [17.1, -13.7, 29.9], [19, -15, 35]], colour: e2672e}
