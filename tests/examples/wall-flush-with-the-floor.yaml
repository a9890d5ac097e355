# B sees the top of the Heavy wall within 1", but the lines cross it lower down, where the floor
# hides it. Only the Light floor covers. SIGHT-24, 39, Q7. Model-labelled.
format: 1
name: A wall whose top is the floor's edge
units: mm
terrain:
  - name: house
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], box: [[470, 200, 0], [475, 360, 76]]}
      - {name: floor, types: [vantage], box: [[475, 240, 72], [540, 320, 76]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
  tall: {base: 32, head: {centre: [0, 0, 60], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 57], radius: 8}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [370, 280]}
  - {name: B, side: blue, miniature: tall, at: [503, 280, 76], order: conceal}
questions:
  - {from: A, to: B, weapon_rules: [Seek Light], expect: {visible: true, cover: true, valid_target: true}}
