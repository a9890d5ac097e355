# 110 mm of hazardous area, over 4", lie between A and B, so neither can select the other. Along
# A2's lines there are 90. SIGHT-73. Model-labelled.
format: 1
name: Across the water
units: mm
hazards: [{area: [[320, 250], [430, 420]]}, {area: [[320, 80], [410, 220]]}]
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 330]}
  - {name: B, side: blue, miniature: trooper, at: [500, 330]}
  - {name: A2, side: red, miniature: trooper, at: [250, 150]}
  - {name: B2, side: blue, miniature: trooper, at: [500, 150]}
questions:
  - {from: A, to: B, expect: {visible: true, valid_target: false}}
  - {from: B, to: A, expect: {visible: true, valid_target: false}}
  - {from: A2, to: B2, expect: {valid_target: true}}
