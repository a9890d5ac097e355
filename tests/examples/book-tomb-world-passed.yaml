# B stands against the wall beyond the corner. The book's line continues the pillar's outer face as
# seen from above, 13 mm from the wall's middle. A's base is 2 mm over it, and A2's is 2 mm short.
# The lines of both cross the pillar. SIGHT-68, Q13. Model-labelled.
format: 1
name: 'A Tomb World corner, passed and not'
units: mm
terrain:
  - {piece: tomb-world/short-wall, at: [283.16, 280]}
  - {piece: tomb-world/short-wall, at: [380, 280], rotate: 270}
  - {piece: tomb-world/pillar, at: [380, 280]}
  - {piece: tomb-world/pillar, at: [283.16, 280]}
  - {piece: tomb-world/pillar, at: [380, 183.16]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [381, 400]}
  - {name: A2, side: red, miniature: trooper, at: [377, 350]}
  - {name: B, side: blue, miniature: trooper, at: [397.5, 252], order: conceal}
questions:
  - {from: A, to: B, expect: {cover: false, obscured: false}}
  - {from: A2, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
