# UN-42. Told by its huge head, over a body that trails to nothing. 2.6" tall.
format: 1
name: Zoanthrope
miniature:
  base: 40
  facets: 8
  colour: d9c7a4
  head: {centre: [4, 0, 53], radius: [10, 7.4, 7.6], facets: 10, colour: d98fa6}
  body:
    # face, and the plates of its skull
    - cylinder: {from: [10, 0, 50], to: [16, 0, 44.6], radius: [4.4, 1.8]}
    - {hull: [[14.8, 3.52, 55.76], [14.4, 0, 58.32], [6, 0, 61.2], [6.8, 3.84, 58.96], [7.6, 6.4, 54.48], [14.8, -3.52, 55.76], [6.8, -3.84, 58.96], [7.6, -6.4, 54.48]], colour: 6a3d8f}
    - {hull: [[8.4, 4.62, 58.46], [7.95, 0, 61.82], [-1.5, 0, 65.6], [-0.6, 5.04, 62.66], [0.3, 8.4, 56.78], [8.4, -4.62, 58.46], [-0.6, -5.04, 62.66], [0.3, -8.4, 56.78]], colour: 6a3d8f}
    - {hull: [[0.4, 5.06, 58.18], [-0.05, 0, 61.86], [-9.5, 0, 66], [-8.6, 5.52, 62.78], [-7.7, 9.2, 56.34], [0.4, -5.06, 58.18], [-8.6, -5.52, 62.78], [-7.7, -9.2, 56.34]], colour: 6a3d8f}
    - {cylinder: {from: [-6, 5, 58], to: [-15, 9, 62], radius: [2.2, 0.2]}, facets: 6, colour: 6a3d8f}
    - {cylinder: {from: [-6, -5, 58], to: [-15, -9, 62], radius: [2.2, 0.2]}, facets: 6, colour: 6a3d8f}
    - {cylinder: {from: [-8, 0, 56], to: [-19, 0, 55], radius: [4, 0.3]}, facets: 6, colour: 6a3d8f}
    # trunk and tail
    - limb: {through: [[-3, 0, 46], [-3, 0, 38], [2, 0, 29]], radius: [4.4, 5, 3.2]}
    - {cylinder: {from: [2, 0, 29], to: [3, 0, 21], radius: [3.1, 2.4]}, facets: 6}
    - {cylinder: {from: [3, 0, 21], to: [-2, 0, 13], radius: [2.4, 1.8]}, facets: 6}
    - {cylinder: {from: [-2, 0, 13], to: [-4, 0, 7], radius: [1.8, 1.4]}, facets: 6}
    - {cylinder: {from: [-4, 0, 7], to: [0, 0, 3], radius: [1.4, 1.6]}, facets: 6}
    - {hull: [[-3.3, 2.75, 40.25], [-3.52, 0, 42.25], [-8.25, 0, 44.5], [-7.8, 3, 42.75], [-7.35, 5, 39.25], [-3.3, -2.75, 40.25], [-7.8, -3, 42.75], [-7.35, -5, 39.25]], colour: 6a3d8f}
    - {hull: [[-2.3, 2.42, 34.46], [-2.52, 0, 36.22], [-7.25, 0, 38.2], [-6.8, 2.64, 36.66], [-6.35, 4.4, 33.58], [-2.3, -2.42, 34.46], [-6.8, -2.64, 36.66], [-6.35, -4.4, 33.58]], colour: 6a3d8f}
    # withered limbs
    - {cylinder: {from: [-1, 4, 40], to: [4, 6.4, 37], radius: [1.1, 0.8]}, facets: 6}
    - {cylinder: {from: [4, 6.4, 37], to: [6, 4, 40], radius: [0.8, 0.2]}, facets: 6}
    - {cylinder: {from: [-1, -4, 40], to: [4, -6.4, 37], radius: [1.1, 0.8]}, facets: 6}
    - {cylinder: {from: [4, -6.4, 37], to: [6, -4, 40], radius: [0.8, 0.2]}, facets: 6}
    - {cylinder: {from: [0, 3.6, 34], to: [5, 5.4, 31], radius: [1, 0.7]}, facets: 6}
    - {cylinder: {from: [5, 5.4, 31], to: [7, 3.4, 33], radius: [0.7, 0.2]}, facets: 6}
    - {cylinder: {from: [0, -3.6, 34], to: [5, -5.4, 31], radius: [1, 0.7]}, facets: 6}
    - {cylinder: {from: [5, -5.4, 31], to: [7, -3.4, 33], radius: [0.7, 0.2]}, facets: 6}
