# UN-78, with a heavy weapon. Told by its great mining laser and power pack. 1.3" tall.
format: 1
name: Neophyte with a heavy weapon
miniature:
  base: 25
  facets: 8
  colour: 63409a
  head: {centre: [1, 0, 30.3], radius: [3, 2.5, 2.7], facets: 8, colour: dcc9dc}
  body:
    # goggles, mining suit and power pack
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
    - {box: [[-9, -4.2, 17], [-3.2, 4.2, 29.6]], colour: dd7425}
    # mining laser
    - {cylinder: {from: [0, 4.2, 25], to: [4.6, 3.4, 22], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [4.6, 3.4, 22], to: [8, -4, 21], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [0, -4.2, 25], to: [-2.4, -7, 22.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [-2.4, -7, 22.6], to: [0, -6, 20], radius: [1.3, 1]}, facets: 6}
    - {box: [[-4, -8.2, 14.6], [10, -3.4, 20]], colour: dd7425}
    - {cylinder: {from: [10, -5.8, 17.4], to: [17, -5.8, 17.4], radius: 1.4}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [17, -5.8, 17.4], to: [20, -5.8, 17.4], radius: [2.6, 1.6]}, facets: 6, colour: 9aa1a8}
