# UN-89. Told by its long hull and small turret, set forward. 4.7" x 3.6" x 2.4".
format: 1
name: Chimera
miniature:
  base: 40
  facets: 8
  colour: 66744a
  head: {centre: [12, 0, 58], radius: [6, 6, 3], facets: 10, colour: 55613d}
  body:
    # tracks and hull
    - {extrude: {along: y, from: 31, to: 43.7, outline: [[-46, 0], [40, 0], [59.6, 20], [52, 31], [-52, 34], [-59.6, 20]]}, colour: 33363a}
    - {extrude: {along: y, from: -43.7, to: -31, outline: [[-46, 0], [40, 0], [59.6, 20], [52, 31], [-52, 34], [-59.6, 20]]}, colour: 33363a}
    - extrude: {along: y, from: 29, to: 45.7, outline: [[-43.75, 2.8], [37.95, 2.8], [56.57, 19.6], [49.35, 28.84], [-49.45, 31.36], [-56.67, 19.6]]}
    - extrude: {along: y, from: -45.7, to: -29, outline: [[-43.75, 2.8], [37.95, 2.8], [56.57, 19.6], [49.35, 28.84], [-49.45, 31.36], [-56.67, 19.6]]}
    - extrude: {along: y, from: -29, to: 29, outline: [[-57, 3], [44, 3], [58, 20], [34, 40], [-57, 40]]}
    - {box: [[-55, -31, 40], [-8, 31, 47]], colour: 55613d}
    - {box: [[-58.6, -13, 8], [-57, 13, 38]], colour: 4a5436}
    - {box: [[-46, -12, 47], [-18, 12, 48.4]], colour: 4a5436}
    # lasguns along the sides
    - {cylinder: {from: [-46, 30, 43], to: [-46, 39, 44], radius: [1.6, 0.8]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-46, -30, 43], to: [-46, -39, 44], radius: [1.6, 0.8]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-32, 30, 43], to: [-32, 39, 44], radius: [1.6, 0.8]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-32, -30, 43], to: [-32, -39, 44], radius: [1.6, 0.8]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-18, 30, 43], to: [-18, 39, 44], radius: [1.6, 0.8]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-18, -30, 43], to: [-18, -39, 44], radius: [1.6, 0.8]}, facets: 6, colour: 2b2e33}
    # turret and multi-laser
    - {cylinder: {from: [13, 0, 40], to: [13, 0, 57], radius: [17, 13]}, facets: 10}
    - {box: [[24, -4, 48], [36, 4, 56]], colour: 2b2e33}
    - {cylinder: {from: [36, 0, 52], to: [57, 0, 52], radius: [2.4, 1.8]}, facets: 6, colour: 2b2e33}
    # hull gun
    - {box: [[40, 7, 27], [54, 19, 37]], colour: 55613d}
    - {cylinder: {from: [54, 13, 32], to: [64, 13, 32], radius: 2.2}, facets: 6, colour: 2b2e33}
