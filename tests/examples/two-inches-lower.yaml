# A's floor is 76.2 mm up. B's is 25.4 up, exactly 2" lower, and B2's is 26. How tall the miniatures
# are plays no part. SIGHT-48, Q11. Model-labelled.
format: 1
name: 2" lower is between the floors
units: mm
terrain:
  - name: tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[230, 255, 72.2], [265, 305, 76.2]]}
      - {name: leg, types: [heavy], box: [[230, 255, 0], [236, 261, 72.2]]}
  - name: step
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[480, 255, 21.4], [515, 305, 25.4]]}
      - {name: leg, types: [heavy], box: [[480, 255, 0], [486, 261, 21.4]]}
  - name: higher step
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[480, 355, 22], [515, 405, 26]]}
      - {name: leg, types: [heavy], box: [[480, 355, 0], [486, 361, 22]]}
miniatures:
  small: {base: 25, head: {centre: [0, 0, 27], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 24], radius: 6}}]}
  tall: {base: 32, head: {centre: [0, 0, 60], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 57], radius: 8}}]}
operatives:
  - {name: A, side: red, miniature: small, at: [250, 280, 76.2]}
  - {name: B, side: blue, miniature: tall, at: [500, 280, 25.4]}
  - {name: B2, side: blue, miniature: small, at: [500, 380, 26]}
questions:
  - {from: A, to: B, expect: {accurate: 1}}
  - {from: A, to: B2, expect: {accurate: 0}}
