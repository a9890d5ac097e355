# The wall is 45 mm high, and is a large ruin's. SIGHT-61. Model-labelled.
format: 1
name: Only a stronghold's low walls are ignored
units: mm
terrain:
  - name: ruin
    at: [0, 0]
    kind: large ruin
    parts:
      - {name: wall, types: [heavy], box: [[378, 180, 0], [383, 380, 45]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [360, 280]}
  - {name: B, side: blue, miniature: trooper, at: [400, 280]}
questions:
  - {from: A, to: B, expect: {control_range: false, visible: false}}
