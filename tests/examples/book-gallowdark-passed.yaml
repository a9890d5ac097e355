# B stands against the wall beyond the corner. The book's line continues the pillar's outer face as
# seen from above, 12.5 mm from the wall's middle. A's base is 2 mm over it, and A2's is 2 mm short.
# The lines of both cross the pillar. SIGHT-68, Q13. Model-labelled.
format: 1
name: 'A Gallowdark corner, passed and not'
units: mm
terrain:
  - {piece: gallowdark/short-wall, at: [283.16, 280]}
  - {piece: gallowdark/short-wall, at: [380, 280], rotate: 270}
  - {piece: gallowdark/pillar, at: [380, 280]}
  - {piece: gallowdark/pillar, at: [283.16, 280]}
  - {piece: gallowdark/pillar, at: [380, 183.16]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [380.5, 400]}
  - {name: A2, side: red, miniature: trooper, at: [376.5, 350]}
  - {name: B, side: blue, miniature: trooper, at: [397.5, 252], order: conceal}
questions:
  - {from: A, to: B, expect: {cover: false, obscured: false}}
  - {from: A2, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
