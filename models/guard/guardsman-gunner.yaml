# UN-52, with a special weapon. Told by its twin tanks and wide muzzle. 1.3" tall.
format: 1
name: Guardsman with a special weapon
miniature:
  base: 25
  facets: 8
  colour: b79f6e
  head: {centre: [0.7, 0, 29.7], radius: 2.4, facets: 8, colour: d2a07c}
  body:
    # helmet, flak armour and tanks
    - {sphere: {centre: [0, 0, 31], radius: [3, 3, 2]}, colour: 5d6b3c}
    - cylinder: {from: [0, 0, 16], to: [0, 0, 20], radius: [3.4, 2.8]}
    - {cylinder: {from: [0, 0, 20], to: [0.2, 0, 27.4], radius: [3, 3.7]}, colour: 5d6b3c}
    - {cylinder: {from: [0, 1.54, 17], to: [2.4, 2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [2.4, 2.8, 10.2], to: [1.8, 3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {cylinder: {from: [0, -1.54, 17], to: [-0.9, -2.8, 10.2], radius: [1.9, 1.7]}, facets: 6}
    - {cylinder: {from: [-0.9, -2.8, 10.2], to: [-3, -3.36, 4], radius: [1.7, 1.3]}, facets: 6}
    - {box: [[0.5, 2.06, 3], [4.7, 4.66, 5.2]], colour: 2b2e33}
    - {box: [[-4.3, -4.66, 3], [-0.1, -2.06, 5.2]], colour: 2b2e33}
    - {cylinder: {from: [-5.2, 2.4, 18], to: [-5.2, 2.4, 30], radius: 2.3}, facets: 6, colour: 9c4a2a}
    - {cylinder: {from: [-5.2, -2.4, 18], to: [-5.2, -2.4, 30], radius: 2.3}, facets: 6, colour: 9c4a2a}
    # gun, at the hip
    - {cylinder: {from: [0, 4.2, 26], to: [3.6, 4.2, 21.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [3.6, 4.2, 21.6], to: [8.4, -1.6, 20.6], radius: [1.3, 1]}, facets: 6}
    - {cylinder: {from: [0, -4.2, 26], to: [-1.6, -6, 21.6], radius: [1.5, 1.3]}, facets: 6}
    - {cylinder: {from: [-1.6, -6, 21.6], to: [2.6, -4, 19.4], radius: [1.3, 1]}, facets: 6}
    - {box: [[1, -4.8, 18], [11.4, -2, 21.4]], colour: 2b2e33}
    - {cylinder: {from: [11.4, -3.4, 19.8], to: [16.4, -3.4, 19.8], radius: [1.5, 2.5]}, facets: 6, colour: 9aa1a8}
