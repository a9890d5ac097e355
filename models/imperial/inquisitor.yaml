# UN-65. Told by its tall hat and long coat. 1.3" tall, hat and all.
format: 1
name: Inquisitor
miniature:
  base: 25
  facets: 8
  colour: 26242b
  head: {centre: [0.8, 0, 24.6], radius: 2.3, facets: 8, colour: d2a07c}
  body:
    # hat
    - {cylinder: {from: [0.4, 0, 26.2], to: [0.4, 0, 26.9], radius: [6, 5.4]}, facets: 10}
    - {cylinder: {from: [0.4, 0, 26.9], to: [0.4, 0, 28.2], radius: [2.9, 2.7]}, colour: d4ac45}
    - cylinder: {from: [0.4, 0, 28.2], to: [0.4, 0, 33], radius: [2.7, 2]}
    # coat, cape and breastplate
    - cylinder: {from: [-1.4, 0, 4.4], to: [0, 0, 16], radius: [7.2, 3.1]}
    - cylinder: {from: [0, 0, 16], to: [0.2, 0, 21], radius: [3.1, 3.6]}
    - {cylinder: {from: [-0.2, 0, 18.6], to: [0, 0, 23], radius: [6.4, 2.8]}, colour: e8e0cc}
    - {hull: [[3.4, 1, 16], [3.4, -1, 16], [2, 1, 16], [2, -1, 16], [6.2, 2.4, 4.6], [6.2, -2.4, 4.6], [4, 2.4, 4.6], [4, -2.4, 4.6]], colour: b3202a}
    - {box: [[2.4, -1.8, 15.6], [3.9, 1.8, 18.8]], colour: d4ac45}
    - {box: [[0.5, 1.7, 3], [4.7, 4.3, 5.2]], colour: 6b5236}
    - {box: [[-4.3, -4.3, 3], [-0.1, -1.7, 5.2]], colour: 6b5236}
    # pistol and sword
    - {cylinder: {from: [0, 4.4, 20.4], to: [4, 6, 18.6], radius: [1.5, 1.3]}, facets: 4, colour: b3202a}
    - {cylinder: {from: [4, 6, 18.6], to: [9, 6, 19.6], radius: [1.3, 1]}, facets: 4, colour: b3202a}
    - {box: [[8, 5.2, 19.6], [13.4, 6.8, 21.8]], colour: d4ac45}
    - {cylinder: {from: [0, -4.4, 20.4], to: [1, -7.8, 16.4], radius: [1.5, 1.3]}, facets: 4, colour: b3202a}
    - {cylinder: {from: [1, -7.8, 16.4], to: [4, -9.6, 16.6], radius: [1.3, 1]}, facets: 4, colour: b3202a}
    - {hull: [[2.9, -8.8, 15.7], [4, -10.4, 15.1], [4.6, -9.6, 15.1], [6.6, -11.9, 29.9], [7.8, -13.5, 29.2], [8.4, -12.7, 29.2], [8, -13, 32]], colour: 8fd8e8}
