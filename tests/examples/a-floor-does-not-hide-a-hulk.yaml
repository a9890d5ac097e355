# The lines come up through the Light floor. That covers an ordinary Conceal target, but not a Hulk.
# SIGHT-44, 47, 51. Model-labelled.
format: 1
name: A floor alone does not hide a Nightmare Hulk
units: mm
terrain:
  - name: tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[470, 240, 72], [540, 400, 76]]}
      - {name: leg, types: [heavy], box: [[534, 240, 0], [540, 246, 72]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
  hulk: {base: 40, head: {centre: [0, 0, 49], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 46], radius: 13}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 320]}
  - {name: B, side: blue, miniature: hulk, at: [500, 280, 76], order: conceal, traits: [no light cover]}
  - {name: B2, side: blue, miniature: trooper, at: [495, 360, 76], order: conceal}
questions:
  - {from: A, to: B, expect: {cover: true, valid_target: true, cover_save: normal}}
  - {from: A, to: B2, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
