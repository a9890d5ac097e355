# From the front of A's base the lines cross the crate. From its left edge they pass 6 mm clear. B
# has no such point, as the crate hides part of A's base from all of B's. SIGHT-18, 19. Model-
# labelled.
format: 1
name: The shooter leans round a crate
units: mm
terrain:
  - name: crate
    at: [0, 0]
    parts:
      - {name: crate, types: [heavy], box: [[300, 240, 0], [310, 282, 15]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280]}
questions:
  - {from: A, to: B, point: 0, expect: {obscured: true}}
  - {from: A, to: B, expect: {obscured: false}}
  - {from: B, to: A, expect: {obscured: true}}
