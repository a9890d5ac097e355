# UN-67. Told by its raised sword and red helmet. 1.4" tall.
format: 1
name: Marine Sergeant
miniature:
  base: 25
  facets: 8
  colour: 2f5aa8
  head: {centre: [0.8, 0, 32.8], radius: 2.8, facets: 10, colour: b8322b}
  body:
    # armour and power pack
    - {box: [[2.6, -1.7, 32.6], [3.7, 1.7, 33.6]], colour: c23a2e}
    - cylinder: {from: [0, 0, 18], to: [0, 0, 22], radius: [3.6, 3.4]}
    - cylinder: {from: [0, 0, 22], to: [0.2, 0, 29.6], radius: [3.4, 5.2]}
    - sphere: {centre: [0, 6.2, 28.4], radius: [3.5, 3, 3.3]}
    - sphere: {centre: [0, -6.2, 28.4], radius: [3.5, 3, 3.3]}
    - {box: [[3.6, -2.2, 25.6], [5, 2.2, 27]], colour: d4ac45}
    - {box: [[-7.6, -3.6, 23], [-3.6, 3.6, 32]], colour: 27457d}
    - {sphere: {centre: [-6, 4.8, 32.4], radius: 2}, facets: 6, colour: 9aa1a8}
    - {sphere: {centre: [-6, -4.8, 32.4], radius: 2}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [0, 2.2, 19], to: [2.4, 4, 11.4], radius: [2.5, 2.3]}, facets: 6}
    - {cylinder: {from: [2.4, 4, 11.4], to: [1.8, 4.8, 4], radius: [2.3, 3]}, facets: 6}
    - {cylinder: {from: [0, -2.2, 19], to: [-0.9, -4, 11.4], radius: [2.5, 2.3]}, facets: 6}
    - {cylinder: {from: [-0.9, -4, 11.4], to: [-3, -4.8, 4], radius: [2.3, 3]}, facets: 6}
    - {box: [[-1.2, 1.8, 3], [6.4, 7.8, 5.2]], colour: 27457d}
    - {box: [[-6, -7.8, 3], [1.6, -1.8, 5.2]], colour: 27457d}
    # pistol and sword
    - {cylinder: {from: [0, 6.4, 27], to: [4, 7.4, 25], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [4, 7.4, 25], to: [9, 6.4, 25.4], radius: [1.8, 1.6]}, facets: 6}
    - {box: [[8, 5.6, 25.4], [13.4, 7.2, 27.6]], colour: 2b2e33}
    - {cylinder: {from: [0, -6.4, 27], to: [1, -9.8, 22], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [1, -9.8, 22], to: [4, -11.4, 22], radius: [1.8, 1.6]}, facets: 6}
    - {hull: [[2.21, -10.9, 21.76], [2.21, -11.9, 21.76], [3.79, -11.4, 20.24], [14.21, -12.9, 34.26], [14.21, -13.9, 34.26], [15.79, -13.4, 32.74]], colour: 9aa1a8}
    - {hull: [[14.22, -12.9, 34.28], [14.22, -13.9, 34.28], [15.78, -13.4, 32.72], [17, -13.8, 35.5]], colour: 9aa1a8}
