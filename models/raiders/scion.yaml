# UN-57. Told by its tall pack, and the cable to its gun. 1.3" tall.
format: 1
name: Scion
miniature:
  base: 25
  facets: 8
  colour: 4c5560
  head: {centre: [0.6, 0, 30.3], radius: 2.6, facets: 10, colour: 4c5560}
  body:
    # carapace
    - cylinder: {from: [0, 0, 17], to: [0, 0, 20.6], radius: [3.2, 2.8]}
    - cylinder: {from: [0, 0, 20.6], to: [0.2, 0, 27.6], radius: [2.8, 3.9]}
    - {box: [[-2, 3.4, 25], [2.2, 6.2, 28.2]], colour: b08d3c}
    - {box: [[-2, -3.4, 25], [2.2, -6.2, 28.2]], colour: b08d3c}
    - {cylinder: {from: [0, 1.65, 18], to: [2.4, 3, 10.8], radius: [2, 1.9]}, facets: 6, colour: 6d2f2f}
    - {cylinder: {from: [2.4, 3, 10.8], to: [1.8, 3.6, 4], radius: [1.9, 1.7]}, facets: 6, colour: 6d2f2f}
    - {cylinder: {from: [0, -1.65, 18], to: [-0.9, -3, 10.8], radius: [2, 1.9]}, facets: 6, colour: 6d2f2f}
    - {cylinder: {from: [-0.9, -3, 10.8], to: [-3, -3.6, 4], radius: [1.9, 1.7]}, facets: 6, colour: 6d2f2f}
    - {box: [[0.1, 1.9, 3], [5.1, 5.3, 5.2]], colour: 2b2e33}
    - {box: [[-4.7, -5.3, 3], [0.3, -1.9, 5.2]], colour: 2b2e33}
    # mask, power pack and cable
    - {cylinder: {from: [2, 0, 29.6], to: [4, 0, 28.4], radius: [1.4, 1]}, facets: 6, colour: 2b2e33}
    - {box: [[2.2, -1.6, 30.4], [3.3, 1.6, 31.3]], colour: 57c7d4}
    - {box: [[-8, -3.2, 18.6], [-3, 3.2, 29]], colour: 2b2e33}
    - {cylinder: {from: [-6.4, 2.4, 29], to: [-6.8, 2.4, 33], radius: [0.4, 0.3]}, facets: 4, colour: 9aa1a8}
    - {cylinder: {from: [-6, -3, 19.6], to: [-3, -7.4, 15.4], radius: 0.7}, facets: 4, colour: b08d3c}
    - {cylinder: {from: [-3, -7.4, 15.4], to: [2, -5.4, 16.4], radius: 0.7}, facets: 4, colour: b08d3c}
    - {cylinder: {from: [2, -5.4, 16.4], to: [4, -2.4, 22], radius: 0.7}, facets: 4, colour: b08d3c}
    - {cylinder: {from: [0, 4.8, 26], to: [3.6, 4.8, 21.6], radius: [1.6, 1.4]}, facets: 6}
    - {cylinder: {from: [3.6, 4.8, 21.6], to: [8.4, -1, 22.6], radius: [1.4, 1.1]}, facets: 6}
    - {cylinder: {from: [0, -4.8, 26], to: [-1, -6, 21.4], radius: [1.6, 1.4]}, facets: 6}
    - {cylinder: {from: [-1, -6, 21.4], to: [3.6, -2.6, 22], radius: [1.4, 1.1]}, facets: 6}
    - {box: [[-1, -3.1, 22.4], [10, -1.6, 24.4]], colour: 2b2e33}
    - {cylinder: {from: [10, -2.3, 23.7], to: [15, -2.3, 23.7], radius: 0.55}, facets: 6, colour: 2b2e33}
