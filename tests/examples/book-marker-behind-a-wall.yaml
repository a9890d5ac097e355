# Both are within 1" of the objective marker. A wall hides it from A2, so only A has it in control
# range. SIGHT-15. Model-labelled.
format: 1
name: A marker that is near but unseen
units: mm
markers: [{name: prize, kind: objective, at: [380, 280]}]
terrain:
  - name: wall
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], box: [[403, 200, 0], [407, 360, 80]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [335, 280]}
  - {name: A2, side: red, miniature: trooper, at: [422, 280]}
questions:
  - {from: A, to: prize, expect: {control_range: true}}
  - {from: A2, to: prize, expect: {control_range: false, visible: false}}
