# UN-87. Told by its horned mask, long black coat and spiked club. 1.3" tall.
format: 1
name: Cultist Champion
miniature:
  base: 25
  facets: 8
  colour: 691a1c
  head: {centre: [1.2, 0, 29], radius: 2.4, facets: 8, colour: b08d3c}
  body:
    # horned mask, robe and coat
    - {cylinder: {from: [1, 1.8, 29.6], to: [1, 3.8, 30.6], radius: [1.2, 0.9]}, facets: 4, colour: d9cdb0}
    - {hull: [[0.3, 2.9, 30.7], [2, 3.3, 30], [0.7, 4.6, 30], [2, 4.6, 33]], colour: d9cdb0}
    - {cylinder: {from: [1, -1.8, 29.6], to: [1, -3.8, 30.6], radius: [1.2, 0.9]}, facets: 4, colour: d9cdb0}
    - {hull: [[0.3, -2.9, 30.7], [0.7, -4.6, 30], [2, -3.3, 30], [2, -4.6, 33]], colour: d9cdb0}
    - {cylinder: {from: [0, 0, 11], to: [0, 0, 20], radius: [4.6, 2.6]}, facets: 6}
    - {cylinder: {from: [0, 0, 20], to: [0.8, 0, 26.6], radius: [2.6, 3.3]}, facets: 6, colour: '232126'}
    - {cylinder: {from: [0, 1.43, 15], to: [2.4, 2.6, 9.2], radius: [1.6, 1.5]}, facets: 4, colour: 55483c}
    - {cylinder: {from: [2.4, 2.6, 9.2], to: [1.8, 3.12, 4], radius: [1.5, 1.2]}, facets: 4, colour: 55483c}
    - {cylinder: {from: [0, -1.43, 15], to: [-0.9, -2.6, 9.2], radius: [1.6, 1.5]}, facets: 4, colour: 55483c}
    - {cylinder: {from: [-0.9, -2.6, 9.2], to: [-3, -3.12, 4], radius: [1.5, 1.2]}, facets: 4, colour: 55483c}
    - {box: [[0.7, 2.02, 3], [4.5, 4.22, 5.2]], colour: 2b2e33}
    - {box: [[-4.1, -4.22, 3], [-0.3, -2.02, 5.2]], colour: 2b2e33}
    - {cylinder: {from: [0.2, 0, 24.4], to: [0.6, 0, 28], radius: [5, 2.2]}, facets: 6}
    - {hull: [[-0.6, 4.4, 25.6], [-0.6, -4.4, 25.6], [-3.6, 2.4, 26], [-3.6, -2.4, 26], [-3, 7, 5], [-3, -7, 5], [-8, 3.4, 5], [-8, -3.4, 5]], colour: '232126'}
    # pistol and club
    - {cylinder: {from: [0.4, 3.8, 25], to: [4, 5, 23], radius: [1.2, 1.1]}, facets: 6, colour: d2a07c}
    - {cylinder: {from: [4, 5, 23], to: [8.6, 4.6, 24], radius: [1.1, 0.9]}, facets: 6, colour: d2a07c}
    - {box: [[7.6, 3.8, 24], [13, 5.4, 26.2]], colour: 2b2e33}
    - {cylinder: {from: [0.4, -3.8, 25], to: [0, -7.6, 22], radius: [1.2, 1.1]}, facets: 6, colour: d2a07c}
    - {cylinder: {from: [0, -7.6, 22], to: [3, -9.6, 22], radius: [1.1, 0.9]}, facets: 6, colour: d2a07c}
    - {cylinder: {from: [2.6, -9.4, 20], to: [5.4, -12, 31], radius: [0.6, 1.9]}, facets: 6, colour: b08d3c}
    - {hull: [[5, -11.6, 30.4], [5, -12.5, 28.9], [5, -10.7, 28.9], [9, -11.6, 29.4]], colour: 9aa1a8}
    - {hull: [[5.2, -11.6, 30.4], [4.9, -10.7, 28.9], [4.9, -12.5, 28.9], [1, -11.6, 30.4]], colour: 9aa1a8}
    - {hull: [[5, -11.6, 30.4], [4.1, -11.6, 28.9], [5.9, -11.6, 28.9], [5, -15.6, 29.4]], colour: 9aa1a8}
