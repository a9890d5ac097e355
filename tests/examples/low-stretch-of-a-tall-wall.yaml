# Each pair is 12 mm apart across one stronghold wall, which hides them. It is 45 mm high between A
# and B, 70 between A2 and B2, and exactly 2" between A3 and B3. Only the first is less than 2".
# SIGHT-61, Q14. Model-labelled.
format: 1
name: 'One wall, low and tall by turns'
units: mm
terrain:
  - name: stronghold
    at: [0, 0]
    kind: stronghold
    parts:
      - {name: wall, types: [heavy], extrude: {along: x, from: 378, to: 383, outline: [[100, 0], [500, 0], [500, 50.8], [400, 50.8], [400, 70], [300, 70], [300, 45], [200, 45], [200, 70], [100, 70]]}}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [360, 250]}
  - {name: B, side: blue, miniature: trooper, at: [400, 250]}
  - {name: A2, side: red, miniature: trooper, at: [360, 350]}
  - {name: B2, side: blue, miniature: trooper, at: [400, 350]}
  - {name: A3, side: red, miniature: trooper, at: [360, 450]}
  - {name: B3, side: blue, miniature: trooper, at: [400, 450]}
questions:
  - {from: A, to: B, expect: {control_range: true, visible: false}}
  - {from: A2, to: B2, expect: {control_range: false}}
  - {from: A3, to: B3, expect: {control_range: false}}
