# The lines to B cross the wall beside the opening, which is an end while the hatchway is open. It
# is more than 1" from both, so B is obscured and has no cover. SIGHT-28, 67, 69, 70. Model-
# labelled.
format: 1
name: Slantwise through a Gallowdark hatchway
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
  - {name: A, side: red, miniature: trooper, at: [369.5, 230]}
  - {name: B, side: blue, miniature: trooper, at: [352.5, 343], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
