# A Cursemite of A's side is 10 mm from B, so A may not shoot B. It is not Small either: Seek finds
# it in cover. SIGHT-36, 46. Model-labelled.
format: 1
name: Mutoid Vermin still have a control range
units: mm
terrain:
  - name: kerb
    at: [0, 0]
    parts:
      - {name: kerb, types: [light], box: [[470, 300, 0], [473, 360, 6]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
  small: {base: 25, head: {centre: [0, 0, 27], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 24], radius: 6}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280]}
  - {name: A2, side: red, miniature: small, at: [500, 317], order: conceal, model: gellerpox/cursemite}
  - {name: B2, side: blue, miniature: trooper, at: [250, 330]}
questions:
  - {from: A, to: B, expect: {valid_target: true, can_shoot: false}}
  - {from: B2, to: A2, weapon_rules: [Seek], expect: {cover: true, valid_target: true}}
