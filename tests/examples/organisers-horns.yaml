# The wall is 40 mm high and both skulls end at 33. Only A's horn rises over it: B sees that, being
# tall, but A's skull sees nothing of B, as it stands close to the wall. SIGHT-9, 12, 13. Model-
# labelled.
format: 1
name: Horns do not look
units: mm
terrain:
  - name: wall
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], box: [[378, 150, 0], [382, 410, 40]]}
miniatures:
  horned: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}, {box: [[-1, -1, 32], [1, 1, 50]]}]}
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: horned, at: [360, 280]}
  - {name: B, side: blue, miniature: trooper, at: [600, 280]}
questions:
  - {from: A, to: B, expect: {visible: false}}
  - {from: B, to: A, expect: {visible: true}}
