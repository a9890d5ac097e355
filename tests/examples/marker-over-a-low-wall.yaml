# The objective marker is 20 mm from A, beyond a stretch of stronghold wall that is 45 mm high.
# SIGHT-15, 61, Q14. Model-labelled.
format: 1
name: A marker beyond a low stretch
units: mm
markers: [{name: prize, kind: objective, at: [414, 250]}]
terrain:
  - name: stronghold
    at: [0, 0]
    kind: stronghold
    parts:
      - {name: wall, types: [heavy], extrude: {along: x, from: 378, to: 383, outline: [[100, 0], [500, 0], [500, 50.8], [400, 50.8], [400, 70], [300, 70], [300, 45], [200, 45], [200, 70], [100, 70]]}}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [360, 250]}
questions:
  - {from: A, to: prize, expect: {control_range: true, visible: false}}
