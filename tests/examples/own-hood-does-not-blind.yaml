# A plate of A's own miniature stands square in front of its head. SIGHT-14, Q1. Model-labelled.
format: 1
name: A miniature does not block its own view
units: mm
miniatures:
  hooded: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}, {box: [[5, -10, 20], [7, 10, 45]]}]}
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: hooded, at: [250, 280]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280]}
questions:
  - {from: A, to: B, expect: {visible: true}}
