# Both stand against one wall, and the lines to B cross the pillar between them. The wall neither
# turns nor stops there, so it gives nothing. SIGHT-67. Model-labelled.
format: 1
name: A pillar in a straight Tomb World wall
units: mm
terrain:
  - {piece: tomb-world/short-wall, at: [283.16, 280]}
  - {piece: tomb-world/short-wall, at: [380, 280]}
  - {piece: tomb-world/pillar, at: [283.16, 280]}
  - {piece: tomb-world/pillar, at: [380, 280]}
  - {piece: tomb-world/pillar, at: [476.84, 280]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [313, 262]}
  - {name: B, side: blue, miniature: trooper, at: [407, 262.5], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
  - {from: A, to: B, point: 0, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
