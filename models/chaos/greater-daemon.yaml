# A stand-in for a monster. Told by its wings. 4" tall.
format: 1
name: Greater Daemon
miniature:
  base: 60
  facets: 8
  colour: 9c2a24
  head: {centre: [11.2, 0, 79.16], radius: [8.4, 6.72, 7.56], facets: 8, colour: 9c2a24}
  body:
    # horns, trunk, legs and tail
    - {cylinder: {from: [9.52, 4.48, 81.96], to: [9.52, 14, 85.32], radius: [3.36, 2.52]}, facets: 4, colour: d9cdb0}
    - {hull: [[6.4, 12.9, 85.7], [10.8, 11.2, 83.5], [9.7, 16.3, 83.5], [16.8, 15.1, 98.2]], colour: d9cdb0}
    - {cylinder: {from: [9.52, -4.48, 81.96], to: [9.52, -14, 85.32], radius: [3.36, 2.52]}, facets: 4, colour: d9cdb0}
    - {hull: [[6.4, -12.9, 85.7], [9.7, -16.3, 83.5], [10.8, -11.2, 83.5], [16.8, -15.1, 98.2]], colour: d9cdb0}
    - {box: [[17.36, -4.2, 79.72], [19.6, 4.2, 81.68]], colour: f2d060}
    - cylinder: {from: [-2.8, 0, 41.08], to: [0, 0, 53.4], radius: [8.12, 6.72]}
    - cylinder: {from: [0, 0, 53.4], to: [5.6, 0, 71.32], radius: [6.72, 12.88]}
    - {cylinder: {from: [-2.8, 5.04, 43.88], to: [11.2, 12.32, 29.88], radius: [6.44, 4.76]}, facets: 6}
    - {cylinder: {from: [11.2, 12.32, 29.88], to: [-2.8, 14, 18.12], radius: [4.76, 3.08]}, facets: 6}
    - {cylinder: {from: [-2.8, 14, 18.12], to: [2.8, 15.12, 5.8], radius: [3.08, 3.08]}, facets: 6}
    - {box: [[-1.12, 11.2, 3], [8.96, 19.04, 8.04]], colour: '232126'}
    - {cylinder: {from: [-2.8, -5.04, 43.88], to: [5.6, -12.32, 29.88], radius: [6.44, 4.76]}, facets: 6}
    - {cylinder: {from: [5.6, -12.32, 29.88], to: [-8.4, -14, 18.12], radius: [4.76, 3.08]}, facets: 6}
    - {cylinder: {from: [-8.4, -14, 18.12], to: [-2.8, -15.12, 5.8], radius: [3.08, 3.08]}, facets: 6}
    - {box: [[-6.72, -11.2, 3], [3.36, -19.04, 8.04]], colour: '232126'}
    - {cylinder: {from: [-5.6, 0, 42.2], to: [-22.4, 2.8, 28.2], radius: [3.36, 2.24]}, facets: 4}
    - {cylinder: {from: [-22.4, 2.8, 28.2], to: [-36.4, 11.2, 36.6], radius: [2.24, 0.84]}, facets: 4}
    - {cylinder: {from: [-2.8, 0, 31], to: [-1.68, 0, 48.92], radius: [11.76, 8.12]}, colour: '232126'}
    - {sphere: {centre: [5.04, 13.44, 69.64], radius: [7.28, 6.72, 6.16]}, facets: 6, colour: b08d3c}
    - {sphere: {centre: [5.04, -13.44, 69.64], radius: [7.28, 6.72, 6.16]}, facets: 6, colour: b08d3c}
    # wings
    - {cylinder: {from: [-3, 6, 68], to: [-14, 28, 98], radius: [2.6, 1.8]}, facets: 4, colour: '232126'}
    - {hull: [[-15.4, 28.4, 98.3], [-13.7, 26.1, 96.3], [-12.9, 29.5, 96.3], [-10, 27, 101.6]], colour: d9cdb0}
    - {cylinder: {from: [-14, 28, 98], to: [-24, 58, 72], radius: [1.8, 0.6]}, facets: 4, colour: '232126'}
    - {hull: [[-3, 6, 68], [-5, 6, 68], [-14, 28, 97], [-22, 32, 52]], colour: 5a1c22}
    - {hull: [[-14, 28, 97], [-15.4, 28, 96], [-22, 32, 58], [-24, 58, 72]], colour: 5a1c22}
    - {cylinder: {from: [-3, -6, 68], to: [-14, -28, 98], radius: [2.6, 1.8]}, facets: 4, colour: '232126'}
    - {hull: [[-15.4, -28.4, 98.3], [-12.9, -29.5, 96.3], [-13.7, -26.1, 96.3], [-10, -27, 101.6]], colour: d9cdb0}
    - {cylinder: {from: [-14, -28, 98], to: [-24, -58, 72], radius: [1.8, 0.6]}, facets: 4, colour: '232126'}
    - {hull: [[-3, -6, 68], [-5, -6, 68], [-14, -28, 97], [-22, -32, 52]], colour: 5a1c22}
    - {hull: [[-14, -28, 97], [-15.4, -28, 96], [-22, -32, 58], [-24, -58, 72]], colour: 5a1c22}
    # claw and axe
    - {cylinder: {from: [5.6, 14, 67.4], to: [5.6, 25.2, 55.08], radius: [5.32, 4.48]}, facets: 6}
    - {cylinder: {from: [5.6, 25.2, 55.08], to: [19.6, 26.88, 53.4], radius: [4.48, 3.36]}, facets: 6}
    - {hull: [[19.5, 26.8, 55.3], [17.9, 25.2, 51.8], [19.6, 29, 51.8], [31, 22, 50]], colour: '232126'}
    - {hull: [[19.6, 27, 55.3], [18.7, 24.9, 51.8], [18.7, 29.1, 51.8], [31, 27, 50]], colour: '232126'}
    - {hull: [[19.5, 27.2, 55.3], [19.6, 25, 51.8], [17.9, 28.8, 51.8], [31, 32, 50]], colour: '232126'}
    - {cylinder: {from: [5.6, -14, 67.4], to: [5.6, -25.2, 55.08], radius: [5.32, 4.48]}, facets: 6}
    - {cylinder: {from: [5.6, -25.2, 55.08], to: [19.6, -26.88, 53.4], radius: [4.48, 3.36]}, facets: 6}
    - {cylinder: {from: [20, -27, 26], to: [20, -27, 86], radius: 1.5}, facets: 6, colour: b08d3c}
    - {extrude: {along: y, from: -28, to: -26, outline: [[14, 76], [25, 75], [32, 65], [38, 77], [33, 89], [25, 82], [14, 81]]}, colour: 9aa1a8}
