# UN-40. Told by its domed head and four spread arms. 1.4" tall.
format: 1
name: Genestealer
miniature:
  base: 25
  facets: 8
  colour: 8e86c4
  head: {centre: [5.4, 0, 28], radius: [3.8, 2.9, 3.3], facets: 10, colour: b9a6d6}
  body:
    # jaw, trunk and ribbed back
    - {cylinder: {from: [7, 0, 26.4], to: [9.4, 0, 24.4], radius: [1.9, 1]}, facets: 6}
    - limb: {through: [[1, 0, 25], [-1.6, 0, 20.6], [-3, 0, 16.4]], radius: [4.4, 3.4, 2.4]}
    - {hull: [[2.36, 2.75, 27.65], [2.13, 0, 29.65], [-2.7, 0, 31.9], [-2.24, 3, 30.15], [-1.78, 5, 26.65], [2.36, -2.75, 27.65], [-2.24, -3, 30.15], [-1.78, -5, 26.65]], colour: 2f3470}
    - {hull: [[-0.76, 2.64, 24.72], [-0.98, 0, 26.64], [-5.6, 0, 28.8], [-5.16, 2.88, 27.12], [-4.72, 4.8, 23.76], [-0.76, -2.64, 24.72], [-5.16, -2.88, 27.12], [-4.72, -4.8, 23.76]], colour: 2f3470}
    - {hull: [[-2.84, 1.98, 21.14], [-3.02, 0, 22.58], [-6.8, 0, 24.2], [-6.44, 2.16, 22.94], [-6.08, 3.6, 20.42], [-2.84, -1.98, 21.14], [-6.44, -2.16, 22.94], [-6.08, -3.6, 20.42]], colour: 2f3470}
    - {cylinder: {from: [-3, 0, 16.4], to: [-8, 0, 13.4], radius: [2, 1.1]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [-8, 0, 13.4], to: [-11, 0, 14.5], radius: [1.1, 0.2]}, facets: 6, colour: 2f3470}
    # legs
    - {cylinder: {from: [-2.6, 2, 16.4], to: [2.6, 5.6, 12], radius: [2.4, 1.7]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [2.6, 5.6, 12], to: [-2.6, 6.4, 7.4], radius: [1.7, 1]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [-2.6, 6.4, 7.4], to: [0, 7.4, 3], radius: [1, 1.4]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [-2.6, -2, 16.4], to: [2.6, -5.6, 12], radius: [2.4, 1.7]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [2.6, -5.6, 12], to: [-2.6, -6.4, 7.4], radius: [1.7, 1]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [-2.6, -6.4, 7.4], to: [0, -7.4, 3], radius: [1, 1.4]}, facets: 6, colour: 2f3470}
    # upper arms, with rending claws
    - {cylinder: {from: [1, 3.6, 27], to: [0, 11, 27.6], radius: [1.7, 1.2]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [0, 11, 27.6], to: [5, 14, 32], radius: [1.2, 1.5]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [1, -3.6, 27], to: [0, -11, 27.6], radius: [1.7, 1.2]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [0, -11, 27.6], to: [5, -14, 32], radius: [1.2, 1.5]}, facets: 6, colour: 2f3470}
    - {cylinder: {from: [5, 14, 32], to: [10, 15.6, 35.6], radius: [1, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [5, -14, 32], to: [10, -15.6, 35.6], radius: [1, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [5, 14, 32], to: [11, 12.4, 33.4], radius: [1, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [5, -14, 32], to: [11, -12.4, 33.4], radius: [1, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [5, 14, 32], to: [9.4, 16.4, 29.6], radius: [1, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [5, -14, 32], to: [9.4, -16.4, 29.6], radius: [1, 0.15]}, facets: 4, colour: e6ddc6}
    # lower arms, with hands
    - {cylinder: {from: [1, 3.2, 22.6], to: [3, 9.6, 19], radius: [1.4, 1.1]}, facets: 6}
    - {cylinder: {from: [3, 9.6, 19], to: [9, 10.4, 19.6], radius: [1.1, 1.2]}, facets: 6}
    - {cylinder: {from: [1, -3.2, 22.6], to: [3, -9.6, 19], radius: [1.4, 1.1]}, facets: 6}
    - {cylinder: {from: [3, -9.6, 19], to: [9, -10.4, 19.6], radius: [1.1, 1.2]}, facets: 6}
    - {cylinder: {from: [9, 10.4, 19.6], to: [13.4, 11.6, 21.6], radius: [0.9, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [9, -10.4, 19.6], to: [13.4, -11.6, 21.6], radius: [0.9, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [9, 10.4, 19.6], to: [13.4, 9.2, 17.6], radius: [0.9, 0.15]}, facets: 4, colour: e6ddc6}
    - {cylinder: {from: [9, -10.4, 19.6], to: [13.4, -9.2, 17.6], radius: [0.9, 0.15]}, facets: 4, colour: e6ddc6}
