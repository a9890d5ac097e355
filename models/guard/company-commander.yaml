# UN-49. Told by its peaked cap, red cloak and pointing sword. 1.3" tall.
format: 1
name: Company Commander
miniature:
  base: 25
  facets: 8
  colour: b79f6e
  head: {centre: [0.6, 0, 29.3], radius: 2.4, facets: 8, colour: d2a07c}
  body:
    # cap, breastplate and cloak
    - {cylinder: {from: [0.4, 0, 30.6], to: [0.4, 0, 31.7], radius: 2.6}, colour: d4ac45}
    - {cylinder: {from: [0.4, 0, 31.7], to: [0.4, 0, 33], radius: [2.7, 4.2]}, colour: 5d6b3c}
    - {box: [[2.2, -1.9, 30.4], [4.8, 1.9, 30.9]], colour: 2b2e33}
    - {cylinder: {from: [0, 0, 14], to: [0, 0, 20], radius: [4, 2.8]}, colour: 5d6b3c}
    - {cylinder: {from: [0, 0, 20], to: [0.2, 0, 27.2], radius: [2.9, 3.8]}, colour: d4ac45}
    - {box: [[-1.5, 2.8, 26.6], [1.5, 6, 27.8]], colour: d4ac45}
    - {box: [[-1.5, -2.8, 26.6], [1.5, -6, 27.8]], colour: d4ac45}
    - {cylinder: {from: [0, 1.54, 16], to: [2.4, 2.8, 9.7], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [2.4, 2.8, 9.7], to: [1.8, 3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -1.54, 16], to: [-0.9, -2.8, 9.7], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-0.9, -2.8, 9.7], to: [-3, -3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {box: [[0.5, 2.06, 3], [4.7, 4.66, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.66, 3], [-0.1, -2.06, 5.2]], colour: 2b2e33}
    - {hull: [[-1, 4.6, 27.4], [-1, -4.6, 27.4], [-3.8, 2.6, 27.6], [-3.8, -2.6, 27.6], [-5, 8.6, 5], [-5, -8.6, 5], [-10, 4, 5], [-10, -4, 5]], colour: a82a26}
    # a hand on the hip, and the sword
    - {cylinder: {from: [0, 4.2, 26], to: [0, 8.2, 22.4], radius: [1.5, 1.3]}, facets: 6, colour: 5d6b3c}
    - {cylinder: {from: [0, 8.2, 22.4], to: [1.4, 3.6, 19.4], radius: [1.3, 1]}, facets: 6, colour: 5d6b3c}
    - {cylinder: {from: [0, -4.2, 26], to: [3.6, -6.4, 25.4], radius: [1.5, 1.3]}, facets: 6, colour: 5d6b3c}
    - {cylinder: {from: [3.6, -6.4, 25.4], to: [7.6, -7.4, 27], radius: [1.3, 1]}, facets: 6, colour: 5d6b3c}
    - {hull: [[7, -7.3, 27.8], [7.7, -8, 26.2], [7.8, -7, 26.2], [17.5, -9.2, 32.5], [18.2, -9.8, 30.8], [18.3, -8.8, 30.8], [20, -9.6, 32.6]], colour: 9aa1a8}
