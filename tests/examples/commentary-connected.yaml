# The outlying wall does not touch the floor that A is on, but is part of the same feature, so it
# does not obscure, either way. For A2, on the ground, it does. SIGHT-50, 78. Model-labelled.
format: 1
name: Connected means the same feature
units: mm
terrain:
  - name: house
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[230, 250, 72], [265, 310, 76]]}
      - {name: leg, types: [heavy], box: [[230, 250, 0], [236, 256, 72]]}
      - {name: outlying wall, types: [heavy], box: [[430, 200, 0], [435, 360, 26]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280, 76]}
  - {name: A2, side: red, miniature: trooper, at: [250, 335]}
  - {name: B, side: blue, miniature: trooper, at: [490, 280]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
  - {from: B, to: A, expect: {obscured: false}}
  - {from: A2, to: B, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
