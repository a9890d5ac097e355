# UN-67. Told by its great shoulder plates and power pack. 1.4" tall.
format: 1
name: Space Marine
miniature:
  base: 25
  facets: 8
  colour: 2f5aa8
  head: {centre: [0.8, 0, 32.8], radius: 2.8, facets: 10, colour: 2f5aa8}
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
    # boltgun
    - {cylinder: {from: [0, 6.2, 27], to: [3.6, 6.2, 22.6], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [3.6, 6.2, 22.6], to: [8.4, -1, 23.6], radius: [1.8, 1.6]}, facets: 6}
    - {cylinder: {from: [0, -6.2, 27], to: [-1, -7.4, 22.4], radius: [2, 1.8]}, facets: 6}
    - {cylinder: {from: [-1, -7.4, 22.4], to: [3.6, -2.6, 23], radius: [1.8, 1.6]}, facets: 6}
    - {box: [[2, -3.4, 23], [12.6, -1.4, 26]], colour: 2b2e33}
    - {box: [[7.4, -3, 20.4], [9.4, -1.8, 23]], colour: 9aa1a8}
    - {cylinder: {from: [12.6, -2.4, 24.8], to: [14.6, -2.4, 24.8], radius: 0.8}, facets: 6, colour: 9aa1a8}
