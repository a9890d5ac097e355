# One Heavy rampart runs round the floor. It is 4 mm behind B, but where it is above the lines it is
# 40 mm away. SIGHT-52, Q7. Model-labelled.
format: 1
name: A rampart that is near only behind the target
units: mm
terrain:
  - name: tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[440, 240, 72], [520, 320, 76]]}
      - {name: leg, types: [heavy], box: [[514, 240, 0], [520, 246, 72]]}
      - {name: rampart, types: [heavy], shapes: [{box: [[440, 240, 76], [444, 320, 84]]}, {box: [[520, 240, 76], [524, 320, 84]]}]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
  tall: {base: 32, head: {centre: [0, 0, 60], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 57], radius: 8}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [150, 280]}
  - {name: B, side: blue, miniature: tall, at: [500, 280, 76], order: conceal}
questions:
  - {from: A, to: B, weapon_rules: [Seek Light], expect: {visible: true, cover: true, valid_target: true}}
