# A is on a fire step, and the lines cross a wall of the same stronghold far from both. SIGHT-62,
# 78. Model-labelled.
format: 1
name: A fire step excuses nothing
units: mm
terrain:
  - name: stronghold
    at: [0, 0]
    kind: stronghold
    parts:
      - {name: fire step, types: [vantage, insignificant, exposed], box: [[230, 260, 0], [270, 300, 15]]}
      - {name: wall, types: [heavy], box: [[370, 200, 0], [375, 360, 20]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280, 15]}
  - {name: B, side: blue, miniature: trooper, at: [490, 280]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
  - {from: B, to: A, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
