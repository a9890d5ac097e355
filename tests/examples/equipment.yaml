# Each Conceal target is just behind a piece. The light barricade is Light, the heavy one is Heavy,
# and razor wire and a ladder are Exposed. SIGHT-54, 58. Model-labelled.
format: 1
name: What each piece of equipment gives
units: mm
terrain:
  - {piece: equipment/light-barricade, at: [200, 350]}
  - {piece: equipment/heavy-barricade, at: [320, 350]}
  - {piece: equipment/razor-wire, at: [440, 350]}
  - {piece: equipment/ladder, at: [560, 350]}
miniatures:
  tall: {base: 32, head: {centre: [0, 0, 60], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 57], radius: 8}}]}
operatives:
  - {name: A1, side: red, miniature: tall, at: [200, 150]}
  - {name: B1, side: blue, miniature: tall, at: [200, 382], order: conceal}
  - {name: A2, side: red, miniature: tall, at: [320, 150]}
  - {name: B2, side: blue, miniature: tall, at: [320, 382], order: conceal}
  - {name: A3, side: red, miniature: tall, at: [440, 150]}
  - {name: B3, side: blue, miniature: tall, at: [440, 382], order: conceal}
  - {name: A4, side: red, miniature: tall, at: [560, 150]}
  - {name: B4, side: blue, miniature: tall, at: [560, 382], order: conceal}
questions:
  - {from: A1, to: B1, expect: {cover: true, valid_target: false}}
  - {from: A1, to: B1, weapon_rules: [Seek Light], expect: {valid_target: true}}
  - {from: A2, to: B2, weapon_rules: [Seek Light], expect: {cover: true, valid_target: false}}
  - {from: A3, to: B3, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
  - {from: A4, to: B4, expect: {visible: true, cover: false, obscured: false, valid_target: true}}
