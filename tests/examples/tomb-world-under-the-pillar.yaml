# The pillar reaches 9.7 mm from its middle at 15 mm up, and 13 mm at 33. No bit of A's head or of B
# is more than 12 mm from that middle, or 15 mm up: they see each other beneath the wide part. The
# lines cross the foot. SIGHT-8, 65, 70. Model-labelled.
format: 1
name: Sight under the wide part of a pillar
units: mm
terrain:
  - {piece: tomb-world/pillar, at: [380, 280]}
  - {piece: tomb-world/short-wall, at: [380, 280], rotate: 270}
  - {piece: tomb-world/pillar, at: [380, 183.16]}
miniatures:
  crawler: {base: 25, head: {centre: [0, 0, 12], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 9], radius: 5}}]}
operatives:
  - {name: A, side: red, miniature: crawler, at: [300, 289]}
  - {name: B, side: blue, miniature: crawler, at: [460, 287]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false}}
