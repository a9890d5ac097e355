# UN-50. Told by its peaked cap, flared tunic and levelled pistol. 1.3" tall.
format: 1
name: Platoon Commander
miniature:
  base: 25
  facets: 8
  colour: b79f6e
  head: {centre: [0.6, 0, 29.3], radius: 2.4, facets: 8, colour: d2a07c}
  body:
    # cap and tunic
    - {cylinder: {from: [0.4, 0, 30.6], to: [0.4, 0, 31.7], radius: 2.6}, colour: a82a26}
    - {cylinder: {from: [0.4, 0, 31.7], to: [0.4, 0, 33], radius: [2.7, 4.2]}, colour: 5d6b3c}
    - {box: [[2.2, -1.9, 30.4], [4.8, 1.9, 30.9]], colour: 2b2e33}
    - {cylinder: {from: [0, 0, 13], to: [0, 0, 20], radius: [4.8, 2.8]}, colour: 5d6b3c}
    - {cylinder: {from: [0, 0, 20], to: [0.2, 0, 27.2], radius: [2.8, 3.6]}, colour: 5d6b3c}
    - {box: [[-1.5, 2.8, 26.6], [1.5, 6, 27.8]], colour: d4ac45}
    - {box: [[-1.5, -2.8, 26.6], [1.5, -6, 27.8]], colour: d4ac45}
    - {cylinder: {from: [0, 1.54, 16], to: [2.4, 2.8, 9.7], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [2.4, 2.8, 9.7], to: [1.8, 3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -1.54, 16], to: [-0.9, -2.8, 9.7], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-0.9, -2.8, 9.7], to: [-3, -3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {box: [[0.5, 2.06, 3], [4.7, 4.66, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.66, 3], [-0.1, -2.06, 5.2]], colour: 2b2e33}
    # laspistol and lowered sword
    - {cylinder: {from: [0, -4.2, 26], to: [5, -4.8, 26], radius: [1.5, 1.3]}, facets: 6, colour: 5d6b3c}
    - {cylinder: {from: [5, -4.8, 26], to: [10, -4.4, 26.6], radius: [1.3, 1]}, facets: 6, colour: 5d6b3c}
    - {box: [[9, -5.2, 26.6], [14.4, -3.6, 28.8]], colour: 2b2e33}
    - {cylinder: {from: [0, 4.2, 26], to: [-1, 6.4, 21.4], radius: [1.5, 1.3]}, facets: 6, colour: 5d6b3c}
    - {cylinder: {from: [-1, 6.4, 21.4], to: [1, 7.6, 17.6], radius: [1.3, 1]}, facets: 6, colour: 5d6b3c}
    - {hull: [[1.6, 8, 18], [0.7, 6.8, 17.2], [0.1, 7.6, 17.2], [6.7, 11.8, 7.2], [5.9, 10.6, 6.4], [5.3, 11.4, 6.4], [7, 12, 5]], colour: 9aa1a8}
