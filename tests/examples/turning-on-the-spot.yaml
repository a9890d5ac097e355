# A and A2 lean 11 mm from the middles of their bases, which are 7 mm short of a wall's end. A leans
# out past it, and A2 leans away. SIGHT-Q16. Model-labelled.
format: 1
name: A miniature is judged as it stands
units: mm
terrain:
  - name: wall
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], box: [[270, 200, 0], [274, 360, 80]]}
miniatures:
  leaning: {base: 28, head: {centre: [11, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 4}}]}
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: leaning, at: [250, 353], facing: 90}
  - {name: A2, side: red, miniature: leaning, at: [250, 207], facing: 90}
  - {name: B, side: blue, miniature: trooper, at: [500, 353]}
  - {name: B2, side: blue, miniature: trooper, at: [500, 207]}
questions:
  - {from: A, to: B, expect: {visible: true}}
  - {from: A2, to: B2, expect: {visible: false}}
