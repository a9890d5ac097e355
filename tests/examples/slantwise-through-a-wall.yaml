# A touches a thin low wall, and shoots along it at a slant. The lines are still in it more than 1"
# from A. Square to it, at B2, they are not. SIGHT-29, Q8. Model-labelled.
format: 1
name: Lines that leave the 1" inside a wall
units: mm
terrain:
  - name: wall
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], box: [[200, 294, 0], [420, 300, 10]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280]}
  - {name: B, side: blue, miniature: trooper, at: [600, 318]}
  - {name: B2, side: blue, miniature: trooper, at: [250, 450]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
  - {from: A, to: B2, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
