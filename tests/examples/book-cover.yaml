# The barricade intervenes 6 mm from B. From A2 it does not intervene; A3 is within 2" of B; and B2
# is 46 mm behind it. SIGHT-24, 25. Model-labelled.
format: 1
name: 'In cover, and three ways not to be'
units: mm
terrain:
  - name: barricade
    at: [0, 0]
    parts:
      - {name: barricade, types: [light], box: [[396, 200, 0], [400, 300, 18]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280]}
  - {name: A2, side: red, miniature: trooper, at: [430, 420]}
  - {name: A3, side: red, miniature: trooper, at: [370, 245]}
  - {name: B, side: blue, miniature: trooper, at: [420, 280], order: conceal}
  - {name: B2, side: blue, miniature: trooper, at: [460, 215], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
  - {from: A2, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
  - {from: A3, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
  - {from: A, to: B2, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
