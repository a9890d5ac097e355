# UN-77. Told by its hunch, domed head and three arms. 1.3" tall.
format: 1
name: Acolyte Hybrid
miniature:
  base: 32
  facets: 8
  colour: 63409a
  head: {centre: [3.4, 0, 29.9], radius: [3.7, 2.7, 3.1], facets: 8, colour: dcc9dc}
  body:
    # robe, hunched back and legs
    - {cylinder: {from: [-1.4, 0, 10], to: [-1, 0, 18], radius: [5, 3.2]}, facets: 6, colour: 3d2a63}
    - cylinder: {from: [-1, 0, 18], to: [1.4, 0, 26.4], radius: [3.2, 4.6]}
    - {sphere: {centre: [-1.6, 0, 26], radius: [3.8, 4.4, 4.4]}, facets: 6, colour: dd7425}
    - {cylinder: {from: [0, 2, 15], to: [4, 5, 10.6], radius: [2, 1.7]}, facets: 4}
    - {cylinder: {from: [4, 5, 10.6], to: [1.6, 6, 3.6], radius: [1.7, 1.3]}, facets: 4}
    - {cylinder: {from: [-1, -2, 15], to: [-1, -5.4, 10], radius: [2, 1.7]}, facets: 4}
    - {cylinder: {from: [-1, -5.4, 10], to: [-5.4, -6, 3.6], radius: [1.7, 1.3]}, facets: 4}
    - {hull: [[0, 4.6, 3], [0, 7.4, 3], [1, 6, 5.4], [6.4, 6.4, 3]], colour: 8e86c4}
    - {hull: [[-7, -4.6, 3], [-7, -7.4, 3], [-6, -6, 5.4], [-0.6, -6.6, 3]], colour: 8e86c4}
    # pistol, knife and claw
    - {cylinder: {from: [1, -4.4, 25.4], to: [4, -7.6, 22.4], radius: [1.7, 1.4]}, facets: 4, colour: 63409a}
    - {cylinder: {from: [4, -7.6, 22.4], to: [9, -7, 23], radius: [1.4, 1.1]}, facets: 4, colour: 63409a}
    - {box: [[8, -7.8, 23], [13.4, -6.2, 25.2]], colour: 2b2e33}
    - {cylinder: {from: [0.6, 3.4, 21], to: [2, 7.6, 17.6], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [2, 7.6, 17.6], to: [6.4, 7.6, 16.6], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    - {hull: [[6.1, 7.6, 17.5], [6.7, 7.1, 15.7], [6.7, 8.1, 15.7], [10.5, 7.6, 18.8], [11, 7.1, 17.1], [11, 8.1, 17.1], [13, 7.6, 18.6]], colour: 9aa1a8}
    - {cylinder: {from: [1, 4.4, 25.6], to: [0, 10, 26], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [0, 10, 26], to: [4, 12, 29.6], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    - {hull: [[4.2, 11.9, 30.5], [3.6, 11.3, 29.2], [4.2, 12.8, 29.2], [9, 10.1, 28.4]], colour: dcc9dc}
    - {hull: [[4.1, 12, 30.5], [3.9, 11.2, 29.2], [3.9, 12.8, 29.2], [9, 12, 29]], colour: dcc9dc}
    - {hull: [[4.2, 12.1, 30.5], [4.2, 11.2, 29.2], [3.6, 12.7, 29.2], [9, 13.9, 28.4]], colour: dcc9dc}
