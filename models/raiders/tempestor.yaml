# UN-56. Told by its beret, long coat and sword. 1.3" tall.
format: 1
name: Tempestor
miniature:
  base: 25
  facets: 8
  colour: 4c5560
  head: {centre: [0.6, 0, 30.3], radius: 2.6, facets: 10, colour: d2a07c}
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
    # beret, coat, pistol and sword
    - {sphere: {centre: [0.2, -0.6, 32], radius: [3.1, 3.2, 1]}, colour: 8f2b33}
    - {hull: [[-1, 4, 27], [-3.6, 3, 27.6], [0, 6.4, 8], [-7, 4.6, 7], [-1, -4, 27], [-3.6, -3, 27.6], [0, -6.4, 8], [-7, -4.6, 7]], colour: 30353c}
    - {cylinder: {from: [0, 4.8, 26], to: [4, 5.8, 24], radius: [1.6, 1.4]}, facets: 6}
    - {cylinder: {from: [4, 5.8, 24], to: [9, 4.8, 24.4], radius: [1.4, 1.1]}, facets: 6}
    - {box: [[8, 4, 24.4], [13.4, 5.6, 26.6]], colour: 2b2e33}
    - {cylinder: {from: [0, -4.8, 26], to: [1, -8.2, 21], radius: [1.6, 1.4]}, facets: 6}
    - {cylinder: {from: [1, -8.2, 21], to: [4, -9.8, 21], radius: [1.4, 1.1]}, facets: 6}
    - {hull: [[2.26, -9.3, 20.81], [2.26, -10.3, 20.81], [3.74, -9.8, 19.19], [14.26, -11.3, 31.81], [14.26, -12.3, 31.81], [15.74, -11.8, 30.19]], colour: 9aa1a8}
    - {hull: [[14.22, -11.3, 31.78], [14.22, -12.3, 31.78], [15.78, -11.8, 30.22], [17, -12.2, 33]], colour: 9aa1a8}
