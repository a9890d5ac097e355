# UN-66. Told by its crest, white cloak and gilded shoulders. 1.4" tall.
format: 1
name: Captain
miniature:
  base: 25
  facets: 8
  colour: 2f5aa8
  head: {centre: [1, 0, 31], radius: 2.7, facets: 8, colour: d4ac45}
  body:
    # crest, armour and cloak
    - {extrude: {along: x, from: 0, to: 1.2, outline: [[-4.4, 31.6], [4.4, 31.6], [3.8, 34.2], [1.5, 35.56], [-1.5, 35.56], [-3.8, 34.2]]}, colour: a82a26}
    - {box: [[2.8, -1.7, 30.8], [3.9, 1.7, 31.8]], colour: 2b2e33}
    - {cylinder: {from: [0, 0, 18], to: [0, 0, 22], radius: [3.6, 3.4]}, facets: 6, colour: 27457d}
    - cylinder: {from: [0, 0, 22], to: [0.2, 0, 29.4], radius: [3.4, 5.2]}
    - {cylinder: {from: [0, 2.2, 19], to: [2.4, 4, 11.2], radius: [2.5, 2.3]}, facets: 6}
    - {cylinder: {from: [2.4, 4, 11.2], to: [1.8, 4.8, 4], radius: [2.3, 3]}, facets: 6}
    - {cylinder: {from: [0, -2.2, 19], to: [-0.9, -4, 11.2], radius: [2.5, 2.3]}, facets: 6}
    - {cylinder: {from: [-0.9, -4, 11.2], to: [-3, -4.8, 4], radius: [2.3, 3]}, facets: 6}
    - {box: [[-0.8, 2.2, 3], [6, 7.4, 5.2]], colour: 27457d}
    - {box: [[-5.6, -7.4, 3], [1.2, -2.2, 5.2]], colour: 27457d}
    - {sphere: {centre: [0, 6.2, 28], radius: [3.6, 3.1, 3.3]}, colour: d4ac45}
    - {sphere: {centre: [0, -6.2, 28], radius: [3.6, 3.1, 3.3]}, colour: d4ac45}
    - {box: [[-7, -3.4, 25], [-3.6, 3.4, 31.6]], colour: 27457d}
    - {hull: [[-3, 6, 28], [-3, -6, 28], [-7.6, 4, 28], [-7.6, -4, 28], [-6, 10, 4.4], [-6, -10, 4.4], [-11.4, 4.6, 4.4], [-11.4, -4.6, 4.4]], colour: e8e0cc}
    - {hull: [[3.8, 1.8, 20], [3.8, -1.8, 20], [2.6, 1.8, 20], [2.6, -1.8, 20], [5, 1.6, 9], [5, -1.6, 9], [4.2, 1.6, 9], [4.2, -1.6, 9]], colour: a82a26}
    # pistol and sword
    - {cylinder: {from: [0, 6.4, 27], to: [0, 9, 22], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [0, 9, 22], to: [4, 9, 19.4], radius: [1.8, 1.6]}, facets: 6}
    - {box: [[3.6, 8.2, 19.4], [9, 9.8, 21.6]], colour: 2b2e33}
    - {cylinder: {from: [0, -6.4, 27], to: [3, -9, 24], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [3, -9, 24], to: [7.6, -9, 25], radius: [1.8, 1.6]}, facets: 6}
    - {hull: [[6.3, -9, 25.7], [7.6, -9.5, 23.5], [7.7, -8.5, 23.5], [17.4, -9.7, 32.4], [18.7, -10.3, 30.1], [18.8, -9.3, 30.1], [21, -10, 33]], colour: 8fd8e8}
