# The lines cross a Heavy wall of each building, far from both operatives. Both buildings are left
# out. SIGHT-50. Model-labelled.
format: 1
name: Each on its own building
units: mm
terrain:
  - name: west
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[230, 250, 72], [270, 310, 76]]}
      - {name: wall, types: [heavy], box: [[320, 250, 0], [325, 310, 90]]}
  - name: east
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[480, 250, 72], [520, 310, 76]]}
      - {name: wall, types: [heavy], box: [[425, 250, 0], [430, 310, 90]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280, 76]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280, 76]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
