# The ruin has a Light part in front of B and a Heavy one in front of B2. Seek Light sets aside only
# the first. SIGHT-1, 39, 53. Model-labelled.
format: 1
name: 'One feature, two types'
units: mm
terrain:
  - name: ruin
    at: [0, 0]
    parts:
      - {name: fence, types: [light], box: [[477, 240, 0], [481, 320, 18]]}
      - {name: wall, types: [heavy], box: [[477, 320, 0], [481, 400, 18]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 320]}
  - {name: B, side: blue, miniature: trooper, at: [500, 275], order: conceal}
  - {name: B2, side: blue, miniature: trooper, at: [500, 365], order: conceal}
questions:
  - {from: A, to: B, weapon_rules: [Seek Light], expect: {cover: true, valid_target: true}}
  - {from: A, to: B2, weapon_rules: [Seek Light], expect: {cover: true, valid_target: false}}
