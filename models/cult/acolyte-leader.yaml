# UN-77. Told by its four arms, back spines and sword of bone. 1.3" tall.
format: 1
name: Acolyte Leader
miniature:
  base: 32
  facets: 8
  colour: 63409a
  head: {centre: [3.4, 0, 29.9], radius: [3.7, 2.7, 3.1], facets: 8, colour: dcc9dc}
  body:
    # robe, spined back and legs
    - {cylinder: {from: [-1.4, 0, 10], to: [-1, 0, 18], radius: [5, 3.2]}, facets: 6, colour: dd7425}
    - cylinder: {from: [-1, 0, 18], to: [1.4, 0, 26.4], radius: [3.2, 4.6]}
    - {sphere: {centre: [-1.6, 0, 26], radius: [3.8, 4.4, 4.4]}, facets: 6, colour: dd7425}
    - {cylinder: {from: [0, 2, 15], to: [4, 5, 10.6], radius: [2, 1.7]}, facets: 4}
    - {cylinder: {from: [4, 5, 10.6], to: [1.6, 6, 3.6], radius: [1.7, 1.3]}, facets: 4}
    - {cylinder: {from: [-1, -2, 15], to: [-1, -5.4, 10], radius: [2, 1.7]}, facets: 4}
    - {cylinder: {from: [-1, -5.4, 10], to: [-5.4, -6, 3.6], radius: [1.7, 1.3]}, facets: 4}
    - {hull: [[0, 4.6, 3], [0, 7.4, 3], [1, 6, 5.4], [6.4, 6.4, 3]], colour: 8e86c4}
    - {hull: [[-7, -4.6, 3], [-7, -7.4, 3], [-6, -6, 5.4], [-0.6, -6.6, 3]], colour: 8e86c4}
    - {hull: [[-2.2, -1.7, 28.1], [-3.9, -1.2, 26.5], [-2.9, -3.4, 26.5], [-9, -4.8, 32.6]], colour: dcc9dc}
    - {hull: [[-2, 0, 28], [-3.5, 1.2, 26.5], [-3.5, -1.2, 26.5], [-9, 0, 32.6]], colour: dcc9dc}
    - {hull: [[-2.2, 1.7, 28.1], [-2.9, 3.4, 26.5], [-3.9, 1.2, 26.5], [-9, 4.8, 32.6]], colour: dcc9dc}
    # sword, pistol and claws
    - {cylinder: {from: [1, -4.4, 25.4], to: [0, -9.6, 22], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [0, -9.6, 22], to: [3, -12, 22], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    - {hull: [[1.5, -11.2, 20.6], [3.5, -13.2, 19.4], [4, -12.4, 19.4], [4.6, -13.4, 29.8], [6.6, -15.3, 28.6], [7.2, -14.5, 28.6], [7, -15, 32.8]], colour: e8e0cc}
    - {cylinder: {from: [1, 4.4, 25.6], to: [5, 7, 24.6], radius: [1.7, 1.4]}, facets: 4, colour: 63409a}
    - {cylinder: {from: [5, 7, 24.6], to: [10, 6.6, 25.6], radius: [1.4, 1.1]}, facets: 4, colour: 63409a}
    - {box: [[9, 5.8, 25.6], [14.4, 7.4, 27.8]], colour: 2b2e33}
    - {cylinder: {from: [0.6, 3.4, 21], to: [0, 8, 16.6], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [0, 8, 16.6], to: [5, 10, 14], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    - {hull: [[5.4, 9.8, 14.8], [4.5, 9.4, 13.6], [5.1, 10.8, 13.6], [9.6, 8.1, 11.4]], colour: dcc9dc}
    - {hull: [[5.4, 10, 14.8], [4.8, 9.2, 13.6], [4.8, 10.8, 13.6], [9.6, 10, 12]], colour: dcc9dc}
    - {hull: [[5.4, 10.2, 14.8], [5.1, 9.2, 13.6], [4.5, 10.6, 13.6], [9.6, 11.9, 11.4]], colour: dcc9dc}
    - {cylinder: {from: [0.6, -3.4, 21], to: [0, -8, 16.6], radius: [1.7, 1.4]}, facets: 4, colour: 8e86c4}
    - {cylinder: {from: [0, -8, 16.6], to: [5, -10, 14], radius: [1.4, 1.1]}, facets: 4, colour: 8e86c4}
    - {hull: [[5.4, -10.2, 14.8], [4.5, -10.6, 13.6], [5.1, -9.2, 13.6], [9.6, -11.9, 11.4]], colour: dcc9dc}
    - {hull: [[5.4, -10, 14.8], [4.8, -10.8, 13.6], [4.8, -9.2, 13.6], [9.6, -10, 12]], colour: dcc9dc}
    - {hull: [[5.4, -9.8, 14.8], [5.1, -10.8, 13.6], [4.5, -9.4, 13.6], [9.6, -8.1, 11.4]], colour: dcc9dc}
