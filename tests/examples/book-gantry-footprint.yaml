# A sees B between the pillars of the second gantry, whose footprint forbids the shot both ways. A's
# own gantry is left out, so it can shoot B2. SIGHT-74. Model-labelled.
format: 1
name: Under another gantry
units: mm
terrain:
  - {piece: bheta-decima/medium-gantry, at: [280, 220], rotate: 90}
  - {piece: bheta-decima/medium-gantry, at: [440, 220], rotate: 90}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [265, 280, 72]}
  - {name: B, side: blue, miniature: trooper, at: [475, 280]}
  - {name: B2, side: blue, miniature: trooper, at: [345, 350]}
questions:
  - {from: A, to: B, expect: {visible: true, valid_target: false}}
  - {from: B, to: A, expect: {visible: true, valid_target: false}}
  - {from: A, to: B2, expect: {valid_target: true}}
