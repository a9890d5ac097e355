# A wall end counts as a pillar does. A is short of its side and B is behind it. A2's base is over
# the line of that side, so it has passed the end. SIGHT-67, 68, Q13. Model-labelled.
format: 1
name: A Gallowdark wall end
units: mm
terrain:
  - {piece: gallowdark/short-wall, at: [380, 280]}
  - {piece: gallowdark/wall-end, at: [380, 280]}
  - {piece: gallowdark/pillar, at: [476.84, 280]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 276]}
  - {name: A2, side: red, miniature: trooper, at: [300, 284]}
  - {name: B, side: blue, miniature: trooper, at: [408, 297.5], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
  - {from: A2, to: B, expect: {cover: false, obscured: false}}
