# The gap is 10 mm wide and the fan is 25 there, so some lines cross the wall from any point. One is
# enough. SIGHT-20, 23. Model-labelled.
format: 1
name: 'Some lines pass, and some do not'
units: mm
terrain:
  - name: ruin
    at: [0, 0]
    parts:
      - {name: left, types: [light], box: [[395, 200, 0], [400, 275, 60]]}
      - {name: right, types: [light], box: [[395, 285, 0], [400, 360, 60]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280]}
  - {name: B, side: blue, miniature: trooper, at: [420, 280], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
