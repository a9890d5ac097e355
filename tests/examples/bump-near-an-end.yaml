# Both stand against a wall, and the lines cross a 4 mm rib on it. The wall stops 35 mm past the
# rib, which does not make the rib an end. SIGHT-67. Model-labelled.
format: 1
name: A bump near the end of a wall
units: mm
terrain:
  - name: bulkhead
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy, wall], box: [[100, 274, 0], [420, 280, 60]]}
      - {name: rib, types: [heavy, wall], box: [[380, 280, 0], [385, 284, 60]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 294.1]}
  - {name: B, side: blue, miniature: trooper, at: [397, 294.1], order: conceal}
questions:
  - {from: A, to: B, point: 270, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
