# Both walls are Heavy too, so they obscure. SIGHT-55. Model-labelled.
format: 1
name: Accessible and Ceiling terrain intervene as any other
units: mm
terrain:
  - name: curtain
    at: [0, 0]
    parts:
      - {name: curtain, types: [heavy, accessible], box: [[378, 240, 0], [382, 310, 15]]}
  - name: slab
    at: [0, 0]
    parts:
      - {name: slab, types: [heavy, ceiling, insignificant], box: [[378, 320, 0], [382, 400, 15]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 315]}
  - {name: B, side: blue, miniature: trooper, at: [500, 250]}
  - {name: B2, side: blue, miniature: trooper, at: [500, 390]}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
  - {from: A, to: B2, expect: {visible: true, cover: false, obscured: true, valid_target: true}}
