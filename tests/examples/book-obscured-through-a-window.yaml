# The wall under the window intervenes, far from both. Being obscured leaves even a Conceal target
# valid. SIGHT-2, 23, 28, 31. Model-labelled.
format: 1
name: 'Seen through a window, and obscured'
units: mm
terrain:
  - name: ruin
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], extrude: {along: x, from: 380, to: 385, outline: [[200, 0], [360, 70]], openings: [[[260, 15], [300, 50]]]}}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [260, 280]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280], order: conceal}
questions:
  - {from: A, to: B, expect: {visible: true, cover: false, obscured: true, valid_target: true, can_shoot: true}}
