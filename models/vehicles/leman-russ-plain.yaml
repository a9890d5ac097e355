# UN-90, with no sponsons. Told by its tall tracks and great cannon. 4.7" x 3.2" x 2.8".
format: 1
name: Leman Russ with no sponsons
miniature:
  base: 40
  facets: 8
  colour: a08b5c
  head: {centre: [-2, 0, 68], radius: [7, 7, 3.1], facets: 10, colour: 87744a}
  body:
    # tracks and hull
    - {extrude: {along: y, from: 26, to: 38.6, outline: [[-40, 0], [32, 0], [59.6, 30], [52, 45], [-22, 45], [-59.6, 20]]}, colour: 33363a}
    - {extrude: {along: y, from: -38.6, to: -26, outline: [[-40, 0], [32, 0], [59.6, 30], [52, 45], [-22, 45], [-59.6, 20]]}, colour: 33363a}
    - extrude: {along: y, from: 24, to: 40.6, outline: [[-37.82, 3.73], [30.58, 3.73], [56.8, 28.93], [49.58, 41.53], [-20.72, 41.53], [-56.44, 20.53]]}
    - extrude: {along: y, from: -40.6, to: -24, outline: [[-37.82, 3.73], [30.58, 3.73], [56.8, 28.93], [49.58, 41.53], [-20.72, 41.53], [-56.44, 20.53]]}
    - extrude: {along: y, from: -24, to: 24, outline: [[-52, 3], [36, 3], [54, 28], [28, 50], [-26, 50], [-52, 32]]}
    - {cylinder: {from: [-52, 14, 22], to: [-54, 14, 46], radius: 3}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-52, -14, 22], to: [-54, -14, 46], radius: 3}, facets: 6, colour: 2b2e33}
    # turret and battle cannon
    - cylinder: {from: [2, 0, 50], to: [2, 0, 67], radius: [21, 16]}
    - {cylinder: {from: [16, 0, 58.4], to: [34, 0, 58.4], radius: [7, 5]}, colour: 87744a}
    - {cylinder: {from: [34, 0, 58.4], to: [60, 0, 58.4], radius: [5, 4.6]}, colour: 87744a}
    - {cylinder: {from: [60, 0, 58.4], to: [67, 0, 58.4], radius: 6}, colour: 2b2e33}
    # hull gun
    - {box: [[36, 4, 32], [52, 17, 44]], colour: 87744a}
    - {cylinder: {from: [52, 10, 38], to: [63, 10, 38], radius: 2.2}, facets: 6, colour: 2b2e33}
