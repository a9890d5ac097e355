# UN-52. Told by its round helmet and the bayonet that it holds high. 1.3" tall.
format: 1
name: Guardsman
miniature:
  base: 25
  facets: 8
  colour: b79f6e
  head: {centre: [0.7, 0, 29.7], radius: 2.4, facets: 8, colour: d2a07c}
  body:
    # helmet, flak armour and pack
    - {sphere: {centre: [0, 0, 31], radius: [3, 3, 2]}, colour: 5d6b3c}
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
    - {box: [[-5.8, -2.6, 20.6], [-2.8, 2.6, 26]], colour: b79f6e}
    # lasgun and bayonet
    - {cylinder: {from: [0, 4.4, 26], to: [3, 6, 22.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [3, 6, 22.6], to: [7, 3.2, 24.8], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [0, -4.4, 26], to: [0, -6, 21.4], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -6, 21.4], to: [4.4, -2.4, 20.4], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [3.2, -5.4, 18.4], to: [7.2, 3.6, 25.8], radius: 1.3}, facets: 4, colour: 2b2e33}
    - {hull: [[7, 3.2, 26.4], [7.8, 3.8, 25.2], [6.9, 4.2, 25.2], [9.6, 9.1, 31.3], [10.4, 9.7, 30.1], [9.5, 10.1, 30.1], [10.4, 10.8, 31.8]], colour: 9aa1a8}
