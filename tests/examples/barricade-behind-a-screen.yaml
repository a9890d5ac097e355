# An Exposed screen hides the barricade from B wherever it is within 1". B does see its far ends,
# which is not enough. SIGHT-15, 24, Q7. Model-labelled.
format: 1
name: Cover that is seen only farther off
units: mm
terrain:
  - name: barricade
    at: [0, 0]
    parts:
      - {name: barricade, types: [light], box: [[470, 100, 0], [473, 460, 10]]}
  - name: screen
    at: [0, 0]
    parts:
      - {name: screen, types: [exposed], box: [[476, 245, 0], [478, 315, 28]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
