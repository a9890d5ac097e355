# A stands at the ruin's window. The lines go on to cross a low wall of the same ruin, 80 mm from A.
# SIGHT-29, Q8. Model-labelled.
format: 1
name: Only the near part is excused
units: mm
terrain:
  - name: ruin
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], extrude: {along: x, from: 380, to: 385, outline: [[200, 0], [360, 70]], openings: [[[260, 15], [300, 50]]]}}
      - {name: low wall, types: [heavy], box: [[454, 200, 0], [459, 360, 12]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [360, 280]}
  - {name: B, side: blue, miniature: trooper, at: [560, 280]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
