# UN-87. Told by its pointed hood, ragged robe and cleaver. 1.3" tall.
format: 1
name: Cultist
miniature:
  base: 25
  facets: 8
  colour: 691a1c
  head: {centre: [1.5, 0, 28.8], radius: 2.2, facets: 8, colour: b08d3c}
  body:
    # hood, mask and robe
    - hull: [[1.8, 2.6, 27.4], [1.8, -2.6, 27.4], [-2.2, 2.2, 27], [-2.2, -2.2, 27], [2.6, 1.8, 30.8], [2.6, -1.8, 30.8], [-1.6, 2, 30.6], [-1.6, -2, 30.6], [-1.6, 0, 33]]
    - {cylinder: {from: [0, 0, 11], to: [0, 0, 20], radius: [4.6, 2.6]}, facets: 6}
    - {cylinder: {from: [0, 0, 20], to: [0.8, 0, 26.6], radius: [2.6, 3.3]}, facets: 6, colour: '232126'}
    - {cylinder: {from: [0, 1.43, 15], to: [2.4, 2.6, 9.2], radius: [1.6, 1.5]}, facets: 4, colour: 55483c}
    - {cylinder: {from: [2.4, 2.6, 9.2], to: [1.8, 3.12, 4], radius: [1.5, 1.2]}, facets: 4, colour: 55483c}
    - {cylinder: {from: [0, -1.43, 15], to: [-0.9, -2.6, 9.2], radius: [1.6, 1.5]}, facets: 4, colour: 55483c}
    - {cylinder: {from: [-0.9, -2.6, 9.2], to: [-3, -3.12, 4], radius: [1.5, 1.2]}, facets: 4, colour: 55483c}
    - {box: [[0.7, 2.02, 3], [4.5, 4.22, 5.2]], colour: 2b2e33}
    - {box: [[-4.1, -4.22, 3], [-0.3, -2.02, 5.2]], colour: 2b2e33}
    - {cylinder: {from: [0.2, 0, 24.4], to: [0.6, 0, 28], radius: [5, 2.2]}, facets: 6}
    # pistol and cleaver
    - {cylinder: {from: [0.4, -3.8, 25], to: [4, -5, 23], radius: [1.2, 1.1]}, facets: 6, colour: d2a07c}
    - {cylinder: {from: [4, -5, 23], to: [8.6, -4.6, 24], radius: [1.1, 0.9]}, facets: 6, colour: d2a07c}
    - {box: [[7.6, -5.4, 24], [13, -3.8, 26.2]], colour: 2b2e33}
    - {cylinder: {from: [0.4, 3.8, 25], to: [-1, 6.6, 20.6], radius: [1.2, 1.1]}, facets: 6, colour: d2a07c}
    - {cylinder: {from: [-1, 6.6, 20.6], to: [2, 8, 17.6], radius: [1.1, 0.9]}, facets: 6, colour: d2a07c}
    - {hull: [[2.6, 8.1, 18.8], [1.5, 7.4, 16.4], [1.3, 8.3, 16.4], [8.1, 9.4, 15.9], [6.9, 8.6, 13.4], [6.7, 9.6, 13.4], [10.6, 10, 13]], colour: 9aa1a8}
