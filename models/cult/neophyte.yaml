# UN-78. Told by its bald head, miner's collar and lamp. 1.3" tall.
format: 1
name: Neophyte Hybrid
miniature:
  base: 25
  facets: 8
  colour: 63409a
  head: {centre: [1, 0, 30.3], radius: [3, 2.5, 2.7], facets: 8, colour: dcc9dc}
  body:
    # goggles, mining suit and lamp
    - {box: [[3, -1.9, 30], [4.2, 1.9, 31.1]], colour: 2b2e33}
    - {cylinder: {from: [0, 0, 15.6], to: [0, 0, 20], radius: [3.5, 3]}, facets: 6}
    - {cylinder: {from: [0, 0, 20], to: [0.4, 0, 26], radius: [3.1, 3.8]}, colour: dd7425}
    - {cylinder: {from: [0.2, 0, 26], to: [-0.4, 0, 28.8], radius: [4.6, 3.8]}, colour: 6d7078}
    - {cylinder: {from: [0, 1.65, 17], to: [2.4, 3, 10.2], radius: [2, 1.9]}, facets: 6}
    - {cylinder: {from: [2.4, 3, 10.2], to: [1.8, 3.6, 4], radius: [1.9, 1.6]}, facets: 6}
    - {cylinder: {from: [0, -1.65, 17], to: [-0.9, -3, 10.2], radius: [2, 1.9]}, facets: 6}
    - {cylinder: {from: [-0.9, -3, 10.2], to: [-3, -3.6, 4], radius: [1.9, 1.6]}, facets: 6}
    - {box: [[0.5, 2.3, 3], [4.7, 4.9, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.9, 3], [-0.1, -2.3, 5.2]], colour: 2b2e33}
    - {cylinder: {from: [-3.6, 4.2, 24], to: [-3.6, 5, 31], radius: 0.5}, facets: 4, colour: 2b2e33}
    - {cylinder: {from: [-4.6, 5, 31.4], to: [-1.4, 5, 31.4], radius: [1, 1.6]}, facets: 6, colour: f2e6a0}
    # autogun
    - {cylinder: {from: [0, 4.2, 25], to: [3.6, 4.4, 20.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [3.6, 4.4, 20.6], to: [8, -1.4, 19.6], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [0, -4.2, 25], to: [-1.6, -6, 21], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [-1.6, -6, 21], to: [2.8, -3.4, 19], radius: [1.3, 1]}, facets: 6}
    - {box: [[0, -4, 19], [10.4, -2.4, 21.2]], colour: 2b2e33}
    - {box: [[6, -3.7, 15.6], [7.6, -2.7, 19]], colour: 9aa1a8}
    - {cylinder: {from: [10.4, -3.2, 20.4], to: [14.4, -3.2, 20.4], radius: 0.6}, facets: 4, colour: 9aa1a8}
