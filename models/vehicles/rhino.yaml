# UN-92. Told by its plain box, sloped nose and four exhausts. 4.6" x 3.1" x 2".
format: 1
name: Rhino
miniature:
  base: 40
  facets: 8
  colour: 2f5aa8
  head: {centre: [26, -13, 46], radius: [6, 6, 3], facets: 10, colour: 27457d}
  body:
    # tracks and hull
    - {extrude: {along: y, from: 25, to: 37.3, outline: [[-44, 0], [42, 0], [58.4, 19], [40, 40], [-46, 40], [-58.4, 19]]}, colour: 33363a}
    - {extrude: {along: y, from: -37.3, to: -25, outline: [[-44, 0], [42, 0], [58.4, 19], [40, 40], [-46, 40], [-58.4, 19]]}, colour: 33363a}
    - extrude: {along: y, from: 23, to: 39.3, outline: [[-41.87, 3.15], [39.83, 3.15], [55.41, 19.11], [37.93, 36.75], [-43.77, 36.75], [-55.55, 19.11]]}
    - extrude: {along: y, from: -39.3, to: -23, outline: [[-41.87, 3.15], [39.83, 3.15], [55.41, 19.11], [37.93, 36.75], [-43.77, 36.75], [-55.55, 19.11]]}
    - extrude: {along: y, from: -23, to: 23, outline: [[-55, 3], [46, 3], [56, 19], [36, 44], [-50, 44]]}
    # doors, hatch and exhausts
    - {box: [[-10, 39, 9], [12, 40.2, 33]], colour: d9dde2}
    - {box: [[-10, -39, 9], [12, -40.2, 33]], colour: d9dde2}
    - {box: [[-36, -16, 44], [4, 16, 45.6]], colour: d9dde2}
    - {hull: [[47, -17, 31.6], [47, 17, 31.6], [42, -17, 37.8], [42, 17, 37.8], [41, -17, 31], [41, 17, 31]], colour: 2b2e33}
    - {cylinder: {from: [-32, 39, 18], to: [-32, 39, 47], radius: [2.8, 2.4]}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [-32, -39, 18], to: [-32, -39, 47], radius: [2.8, 2.4]}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [-22, 39, 18], to: [-22, 39, 47], radius: [2.8, 2.4]}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [-22, -39, 18], to: [-22, -39, 47], radius: [2.8, 2.4]}, facets: 6, colour: 9aa1a8}
    # storm bolter
    - {box: [[24, -16, 47], [37, -10, 50.8]], colour: 2b2e33}
    - {cylinder: {from: [37, -13, 49], to: [42, -13, 49], radius: 1.4}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [26, 13, 44], to: [26, 13, 46], radius: 6}, colour: 27457d}
