# The bases are 62 mm apart through the wall, which is under 3". The shortest way runs by three
# corners of the pillars' feet, 12.5 mm from their middles, and is far longer. SIGHT-66. Model-
# labelled.
format: 1
name: Round a Gallowdark wall
units: mm
terrain:
  - {piece: gallowdark/short-wall, at: [380, 240], rotate: 90}
  - {piece: gallowdark/short-wall, at: [380, 336.84], rotate: 90}
  - {piece: gallowdark/short-wall, at: [380, 240]}
  - {piece: gallowdark/pillar, at: [380, 240]}
  - {piece: gallowdark/pillar, at: [380, 336.84]}
  - {piece: gallowdark/pillar, at: [380, 433.68]}
  - {piece: gallowdark/pillar, at: [476.84, 240]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [335, 290]}
  - {name: B, side: blue, miniature: trooper, at: [425, 290]}
questions:
  - {from: A, to: B, expect: {distance_mm: 263.76, visible: false}}
