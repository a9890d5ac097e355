# The hatch lies back along the wall, and B is behind its tip. A is on the same side of the wall, so
# it has passed the end that the hatch hangs on. SIGHT-67, 68, 69, Q13. Model-labelled.
format: 1
name: 'Along a wall, past its open hatch'
units: mm
open: [Doorway]
terrain:
  - {name: Doorway, piece: gallowdark/short-hatchway, at: [331.58, 280]}
  - {piece: gallowdark/long-wall, at: [428.42, 280]}
  - {piece: gallowdark/short-wall, at: [234.74, 280]}
  - {piece: gallowdark/pillar, at: [234.74, 280]}
  - {piece: gallowdark/pillar, at: [331.58, 280]}
  - {piece: gallowdark/pillar, at: [428.42, 280]}
  - {piece: gallowdark/pillar, at: [622.1, 280]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [290, 325]}
  - {name: B, side: blue, miniature: trooper, at: [462, 305], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
