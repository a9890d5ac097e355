# All of the wall that the lines cross is within 1" of A, so it does not obscure B. Shot at in turn,
# A has cover from it. SIGHT-19, 24, 28. Model-labelled.
format: 1
name: Shooting from a window
units: mm
terrain:
  - name: ruin
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], extrude: {along: x, from: 380, to: 385, outline: [[200, 0], [360, 70]], openings: [[[260, 15], [300, 50]]]}}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [360, 280]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
  - {from: B, to: A, expect: {cover: true, obscured: false}}
