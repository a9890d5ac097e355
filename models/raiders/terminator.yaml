# UN-69. Told by its hunched bulk and huge fist. 1.7" tall.
format: 1
name: Terminator
miniature:
  base: 40
  facets: 8
  colour: ddd3b8
  head: {centre: [4.6, 0, 35.4], radius: 2.9, facets: 10, colour: ddd3b8}
  body:
    # hood and armour
    - {sphere: {centre: [-1.4, 0, 34.4], radius: [7.4, 8, 8.8]}, facets: 10}
    - {box: [[6.4, -1.8, 35.2], [7.7, 1.8, 36.2]], colour: 2f7d4f}
    - cylinder: {from: [0, 0, 19], to: [0, 0, 30], radius: [4.6, 6.6]}
    - {sphere: {centre: [0, 10, 35], radius: [5, 4.2, 4.8]}, colour: 2f6b4a}
    - {sphere: {centre: [0, -10, 35], radius: [5, 4.2, 4.8]}, colour: 2f6b4a}
    - {box: [[5, -3, 27.4], [6.8, 3, 29.4]], colour: d4ac45}
    - {cylinder: {from: [0, 3.3, 21], to: [2.4, 6, 12.6], radius: [3.6, 3.4]}, facets: 6}
    - {cylinder: {from: [2.4, 6, 12.6], to: [1.8, 7.2, 4], radius: [3.4, 4]}, facets: 6}
    - {cylinder: {from: [0, -3.3, 21], to: [-0.9, -6, 12.6], radius: [3.6, 3.4]}, facets: 6}
    - {cylinder: {from: [-0.9, -6, 12.6], to: [-3, -7.2, 4], radius: [3.4, 4]}, facets: 6}
    - {box: [[-2.2, 3.2, 3], [7.4, 11.2, 5.2]], colour: b9ae92}
    - {box: [[-7, -11.2, 3], [2.6, -3.2, 5.2]], colour: b9ae92}
    # storm bolter
    - {cylinder: {from: [0, -10.6, 32], to: [1, -12.4, 26], radius: [2.8, 2.5]}, facets: 6}
    - {cylinder: {from: [1, -12.4, 26], to: [8, -11, 26], radius: [2.5, 2.3]}, facets: 6}
    - {box: [[6, -13.4, 26], [16, -8.6, 30]], colour: 2b2e33}
    - {cylinder: {from: [16, -12.1, 28.4], to: [18.4, -12.1, 28.4], radius: 0.9}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [16, -9.9, 28.4], to: [18.4, -9.9, 28.4], radius: 0.9}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [0, 10.6, 32], to: [0, 13, 25.6], radius: [2.8, 2.5]}, facets: 6}
    - {cylinder: {from: [0, 13, 25.6], to: [5, 13.4, 23], radius: [2.5, 2.8]}, facets: 6}
    # power fist
    - {sphere: {centre: [8, 13.6, 21.6], radius: [5.2, 4, 4.2]}, colour: b8322b}
