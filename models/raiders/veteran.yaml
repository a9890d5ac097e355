# UN-55. Told by its brimmed helmet and slim rifle. 1.3" tall.
format: 1
name: Veteran
miniature:
  base: 25
  facets: 8
  colour: b79f6e
  head: {centre: [0.6, 0, 29.8], radius: 2.4, facets: 10, colour: d2a07c}
  body:
    # brimmed helmet, flak vest and bedroll
    - {sphere: {centre: [0.3, 0, 31.2], radius: [2.7, 2.7, 1.8]}, colour: 5d6b3c}
    - {cylinder: {from: [0.3, 0, 30.6], to: [0.3, 0, 31.4], radius: [4.2, 2.8]}, colour: 5d6b3c}
    - cylinder: {from: [0, 0, 16], to: [0, 0, 20], radius: [3.4, 2.8]}
    - {cylinder: {from: [0, 0, 20], to: [0.2, 0, 27.2], radius: [3, 3.6]}, colour: 5d6b3c}
    - {cylinder: {from: [-4, -4, 20], to: [-4, 4, 20], radius: 1.5}, facets: 6, colour: 6b5236}
    - {cylinder: {from: [0, 1.54, 17], to: [2.4, 2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [2.4, 2.8, 10.2], to: [1.8, 3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -1.54, 17], to: [-0.9, -2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-0.9, -2.8, 10.2], to: [-3, -3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {box: [[0.5, 2.06, 3], [4.7, 4.66, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.66, 3], [-0.1, -2.06, 5.2]], colour: 2b2e33}
    # lasgun
    - {cylinder: {from: [0, 4.2, 26], to: [3.6, 4.2, 21.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [3.6, 4.2, 21.6], to: [8.4, -1, 22.6], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [0, -4.2, 26], to: [-1, -5.4, 21.4], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [-1, -5.4, 21.4], to: [3.6, -2.6, 22], radius: [1.3, 1]}, facets: 6}
    - {box: [[-1, -3.1, 22.4], [10, -1.6, 24.4]], colour: 5d6b3c}
    - {cylinder: {from: [10, -2.3, 23.7], to: [15.5, -2.3, 23.7], radius: 0.55}, facets: 6, colour: 2b2e33}
