# The marker is on the ground under B's floor, so B is wholly within smoke. The smoke on B2's tower
# does not sink to B2 beneath it. SIGHT-75, 76. Model-labelled.
format: 1
name: Smoke rises through a floor
units: mm
markers: [{name: low smoke, kind: smoke, at: [500, 280]}, {name: high smoke, kind: smoke, at: [500, 420, 76]}]
terrain:
  - name: tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[480, 255, 72], [515, 305, 76]]}
      - {name: leg, types: [heavy], box: [[480, 255, 0], [486, 261, 72]]}
  - name: other tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[480, 395, 72], [515, 445, 76]]}
      - {name: leg, types: [heavy], box: [[480, 395, 0], [486, 401, 72]]}
miniatures:
  tall: {base: 32, head: {centre: [0, 0, 60], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 57], radius: 8}}]}
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: tall, at: [250, 350]}
  - {name: B, side: blue, miniature: tall, at: [500, 280, 76]}
  - {name: B2, side: blue, miniature: trooper, at: [505, 420]}
questions:
  - {from: A, to: B, expect: {visible: true, obscured: true}}
  - {from: B, to: A, expect: {obscured: true}}
  - {from: A, to: B2, expect: {visible: true, obscured: false}}
