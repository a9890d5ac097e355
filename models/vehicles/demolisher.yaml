# UN-91. Told by its short, fat cannon and siege plate. 4.7" x 3.2" x 2.8".
# Its guns, forward, left and up in inches:
#   turret [0.2, 0, 2.3]
#   hull [2.1, 0.4, 1.5]
#   left sponson [0.5, 1.85, 1.05]
#   right sponson [0.5, -1.85, 1.05]
format: 1
name: Leman Russ Demolisher
miniature:
  base: 40
  facets: 8
  colour: 727a4c
  head: {centre: [-4, 0, 68], radius: [7, 7, 3.1], facets: 10, colour: 4a5436}
  body:
    # tracks and hull
    - {extrude: {along: y, from: 26, to: 38.6, outline: [[-40, 0], [32, 0], [59.6, 30], [52, 45], [-22, 45], [-59.6, 20]]}, colour: 33363a}
    - {extrude: {along: y, from: -38.6, to: -26, outline: [[-40, 0], [32, 0], [59.6, 30], [52, 45], [-22, 45], [-59.6, 20]]}, colour: 33363a}
    - extrude: {along: y, from: 24, to: 40.6, outline: [[-37.82, 3.73], [30.58, 3.73], [56.8, 28.93], [49.58, 41.53], [-20.72, 41.53], [-56.44, 20.53]]}
    - extrude: {along: y, from: -40.6, to: -24, outline: [[-37.82, 3.73], [30.58, 3.73], [56.8, 28.93], [49.58, 41.53], [-20.72, 41.53], [-56.44, 20.53]]}
    - extrude: {along: y, from: -24, to: 24, outline: [[-52, 3], [36, 3], [54, 28], [28, 50], [-26, 50], [-52, 32]]}
    - {cylinder: {from: [-52, 14, 22], to: [-54, 14, 46], radius: 3}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-52, -14, 22], to: [-54, -14, 46], radius: 3}, facets: 6, colour: 2b2e33}
    # turret and demolisher cannon
    - cylinder: {from: [0, 0, 50], to: [0, 0, 67], radius: [22, 18]}
    - {box: [[-30, -14, 53], [-16, 14, 65]], colour: 4a5436}
    - {cylinder: {from: [14, 0, 58.4], to: [34, 0, 58.4], radius: [8.6, 8.4]}, colour: 4a5436}
    - {cylinder: {from: [34, 0, 58.4], to: [41, 0, 58.4], radius: 10.4}, colour: 2b2e33}
    # siege plate and hull gun
    - {extrude: {along: y, from: -24, to: 24, outline: [[44, 4], [59.6, 2], [56, 12], [58, 25], [52, 25]]}, colour: 9aa1a8}
    - {box: [[36, 4, 32], [52, 17, 44]], colour: 4a5436}
    - {cylinder: {from: [52, 10, 38], to: [63, 10, 38], radius: 2.2}, facets: 6, colour: 2b2e33}
    # sponsons
    - {box: [[-12, 40, 17], [10, 52, 36]], colour: 4a5436}
    - {box: [[-12, -40, 17], [10, -52, 36]], colour: 4a5436}
    - {cylinder: {from: [10, 47, 27], to: [25, 47, 27], radius: [2.4, 2.2]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [10, -47, 27], to: [25, -47, 27], radius: [2.4, 2.2]}, facets: 6, colour: 2b2e33}
