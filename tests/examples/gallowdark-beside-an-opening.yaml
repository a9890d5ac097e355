# B is tucked behind the wall between the opening and its pillar: that is an end, and covers. B2
# stands against the wall on A's own side, behind the other pillar, which is no end. SIGHT-67, 69,
# 70. Model-labelled.
format: 1
name: The wall and the pillar beside a Gallowdark opening
units: mm
open: [Doorway]
terrain:
  - {name: Doorway, piece: gallowdark/short-hatchway, at: [331.58, 280]}
  - {piece: gallowdark/short-wall, at: [234.74, 280]}
  - {piece: gallowdark/short-wall, at: [428.42, 280]}
  - {piece: gallowdark/pillar, at: [234.74, 280]}
  - {piece: gallowdark/pillar, at: [331.58, 280]}
  - {piece: gallowdark/pillar, at: [428.42, 280]}
  - {piece: gallowdark/pillar, at: [525.26, 280]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [400, 180]}
  - {name: B, side: blue, miniature: trooper, at: [360, 299], order: conceal}
  - {name: A2, side: red, miniature: trooper, at: [366, 250]}
  - {name: B2, side: blue, miniature: trooper, at: [455.42, 262.5], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
  - {from: A2, to: B2, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
