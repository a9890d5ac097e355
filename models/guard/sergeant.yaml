# UN-51. Told by its bare head and the chainsword that it swings out. 1.3" tall.
format: 1
name: Sergeant
miniature:
  base: 25
  facets: 8
  colour: b79f6e
  head: {centre: [0.6, 0, 30.2], radius: 2.5, facets: 8, colour: d2a07c}
  body:
    # cropped hair and flak armour
    - {sphere: {centre: [0.1, 0, 31.4], radius: [2.5, 2.5, 1.6]}, facets: 6, colour: 4a3524}
    - cylinder: {from: [0, 0, 16], to: [0, 0, 20], radius: [3.4, 2.8]}
    - {cylinder: {from: [0, 0, 20], to: [0.2, 0, 27.4], radius: [3, 3.7]}, colour: 5d6b3c}
    - {cylinder: {from: [0, 1.54, 17], to: [2.4, 2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [2.4, 2.8, 10.2], to: [1.8, 3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -1.54, 17], to: [-0.9, -2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-0.9, -2.8, 10.2], to: [-3, -3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {box: [[0.5, 2.06, 3], [4.7, 4.66, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.66, 3], [-0.1, -2.06, 5.2]], colour: 2b2e33}
    - {hull: [[-2.2, 3, 28], [2.2, 3, 28], [-2.2, 6.4, 25.4], [2.2, 6.4, 25.4], [-2.2, 3, 25], [2.2, 3, 25]], colour: 5d6b3c}
    - {hull: [[-2.2, -3, 28], [2.2, -3, 28], [-2.2, -6.4, 25.4], [2.2, -6.4, 25.4], [-2.2, -3, 25], [2.2, -3, 25]], colour: 5d6b3c}
    # laspistol and chainsword
    - {cylinder: {from: [0, 4.4, 26], to: [0, 6.6, 21.4], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [0, 6.6, 21.4], to: [4, 6.6, 19], radius: [1.3, 1]}, facets: 6}
    - {box: [[3, 5.8, 19], [8.4, 7.4, 21.2]], colour: 2b2e33}
    - {cylinder: {from: [0, -4.4, 26], to: [1, -8, 23.4], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [1, -8, 23.4], to: [3.6, -10, 24], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [3.4, -10, 23], to: [6.4, -14, 32.2], radius: 1.5}, facets: 4, colour: a82a26}
    - {hull: [[4.3, -9.4, 24.5], [4.9, -10.9, 23.5], [5.7, -10.3, 23.5], [6.8, -12.4, 30.9], [7.3, -14, 29.9], [8.1, -13.3, 29.9], [8, -14, 32.4]], colour: 9aa1a8}
