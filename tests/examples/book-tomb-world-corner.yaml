# The wall turns at the pillar, and B is just round it. From any point of A the lines cross the
# pillar's foot, within 1" of B. SIGHT-24, 67. Model-labelled.
format: 1
name: Behind a Tomb World corner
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
  - {name: A, side: red, miniature: trooper, at: [312, 322]}
  - {name: B, side: blue, miniature: trooper, at: [411, 280], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
