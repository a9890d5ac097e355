# A and B are 10 mm apart in the open. B and C are 12 mm apart with a tall wall between: the wall is
# in the control range of both, but neither is in the other's. SIGHT-15, 16. Model-labelled.
format: 1
name: Control range needs sight
units: mm
terrain:
  - name: wall
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], box: [[398, 200, 0], [402, 360, 80]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [342, 280]}
  - {name: B, side: blue, miniature: trooper, at: [380, 280]}
  - {name: C, side: blue, miniature: trooper, at: [420, 280]}
questions:
  - {from: A, to: B, expect: {control_range: true}}
  - {from: B, to: C, expect: {control_range: false, visible: false}}
  - {from: B, to: wall, expect: {control_range: true}}
  - {from: C, to: wall, expect: {control_range: true}}
