# The wall stops at the pillar. B's base is 22 mm from its foot, and level with its end, so the
# lines cross it. SIGHT-24, 67. Model-labelled.
format: 1
name: Behind the end of a Gallowdark wall
units: mm
terrain:
  - {piece: gallowdark/short-wall, at: [380, 280], rotate: 90}
  - {piece: gallowdark/pillar, at: [380, 280]}
  - {piece: gallowdark/pillar, at: [380, 376.84]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [300, 267.5]}
  - {name: B, side: blue, miniature: trooper, at: [428.5, 267.5], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
