# From the point picked, the fan's side runs along y = 294, which is 0.3 mm short of the second
# gantry's footprint. SIGHT-74, Q3. Model-labelled.
format: 1
name: A footprint beside the fan
units: mm
terrain:
  - {piece: bheta-decima/medium-gantry, at: [280, 220], rotate: 90}
  - {piece: bheta-decima/medium-gantry, at: [340, 294.3]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [265, 280, 72]}
  - {name: B, side: blue, miniature: trooper, at: [560, 280]}
questions:
  - {from: A, to: B, point: 90, expect: {valid_target: true}}
