# A is higher than B, and its lines pass over the rampart 20 mm from B. SIGHT-21, 52. Model-
# labelled.
format: 1
name: A rampart counts only from below
units: mm
terrain:
  - name: high tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[360, 255, 148], [395, 305, 152]]}
      - {name: leg, types: [heavy], box: [[360, 255, 0], [366, 261, 148]]}
  - name: tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[462, 240, 72], [520, 320, 76]]}
      - {name: rampart, types: [heavy], box: [[462, 240, 76], [466, 320, 81]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [380, 280, 152]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280, 76], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
