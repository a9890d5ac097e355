# B touches the feet of a portable barricade. B2 is behind another, 4 mm from its feet. SIGHT-27.
# Model-labelled.
format: 1
name: Only the connected have cover
units: mm
terrain:
  - {piece: equipment/portable-barricade, at: [300, 350]}
  - {piece: equipment/portable-barricade, at: [450, 350]}
miniatures:
  tall: {base: 32, head: {centre: [0, 0, 60], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 57], radius: 8}}]}
operatives:
  - {name: A, side: red, miniature: tall, at: [300, 150]}
  - {name: B, side: blue, miniature: tall, at: [300, 373.96], order: conceal}
  - {name: A2, side: red, miniature: tall, at: [450, 150]}
  - {name: B2, side: blue, miniature: tall, at: [450, 378.5], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
  - {from: A2, to: B2, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
