# The bases are 48 mm apart through the wall and 53.3 round its end, which is over 2". So the end
# covers B. SIGHT-25, 66. Model-labelled.
format: 1
name: Within 2" only through the wall
units: mm
terrain:
  - name: wall
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy, wall], box: [[378, 100, 0], [382, 280, 60]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [342, 266]}
  - {name: B, side: blue, miniature: trooper, at: [418, 266], order: conceal}
questions:
  - {from: A, to: B, expect: {distance_mm: 53.25, cover: true}}
