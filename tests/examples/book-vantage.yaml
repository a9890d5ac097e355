# A is 3" up, so Light cover does not stop B being selected, and B's cover save is improved. From
# the ground it does. With Seek Light A may rely on that instead, and leave the ordinary save.
# SIGHT-49, 78. Model-labelled.
format: 1
name: Vantage finds a Conceal target behind a barricade
units: mm
terrain:
  - name: tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[230, 255, 72.2], [265, 305, 76.2]]}
      - {name: leg, types: [heavy], box: [[230, 255, 0], [236, 261, 72.2]]}
  - name: barricade
    at: [0, 0]
    parts:
      - {name: barricade, types: [light], box: [[477, 200, 0], [481, 360, 20]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280, 76.2]}
  - {name: A2, side: red, miniature: trooper, at: [250, 340]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280], order: conceal}
questions:
  - {from: A, to: B, expect: {cover: true, valid_target: true, cover_save: improved, accurate: 0}}
  - {from: A2, to: B, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
  - {from: A, to: B, weapon_rules: [Seek Light], expect: {valid_target: true, cover_save: normal}}
