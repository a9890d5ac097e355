# A 2 mm kerb hides nothing of B, and covers it. A hanging screen hides all but B2's legs, and the
# lines pass beneath it. SIGHT-2, 24, Q5. Model-labelled.
format: 1
name: In full view and in cover; half hidden and not
units: mm
terrain:
  - name: kerb
    at: [0, 0]
    parts:
      - {name: kerb, types: [light], box: [[477, 240, 0], [481, 310, 2]]}
  - name: screen
    at: [0, 0]
    parts:
      - {name: screen, types: [heavy], box: [[477, 330, 12], [481, 420, 70]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 320]}
  - {name: B, side: blue, miniature: trooper, at: [500, 275], order: conceal}
  - {name: B2, side: blue, miniature: trooper, at: [500, 365], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
  - {from: A, to: B2, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
