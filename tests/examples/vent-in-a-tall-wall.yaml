# The Blocking vent between A and B is under 2" high, but the wall that it is in is 3". SIGHT-56,
# 61, Q14. Model-labelled.
format: 1
name: A low part of a tall wall
units: mm
terrain:
  - name: stronghold
    at: [0, 0]
    kind: stronghold
    parts:
      - {name: wall, types: [heavy], extrude: {along: x, from: 378, to: 383, outline: [[180, 0], [380, 76]], openings: [[[270, 20], [290, 40]]]}}
      - {name: vent, types: [blocking], box: [[378, 270, 20], [383, 290, 40]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [360, 280]}
  - {name: B, side: blue, miniature: trooper, at: [400, 280]}
questions:
  - {from: A, to: B, expect: {control_range: false, visible: false}}
