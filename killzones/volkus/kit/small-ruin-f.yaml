# TER-30. The walls' lengths are from the layout card. Their height is an estimate, and their
# profiles and ornament are our own. Buttresses stand up to 0.2" outside the walls.
format: 1
name: Small ruin F
per_box: 1
sizes:
  - {name: height, to: 2, estimated: true}
  - {name: length, along: y, to: 4.7, parts: [long wall]}
parts:
  - name: long wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[1.3, 0, 0], [1.5, 4.7, 1.4]]
      - extrude:
          along: x
          from: 1.3
          to: 1.5
          outline: [[0, 1.4], [4.7, 1.4], [4.3, 1.5], [4.1, 1.9], [3.6, 1.8], [3.3, 2], [2.8, 2], [2.6, 1.65], [2.1, 1.7], [1.9, 2], [0, 2]]
      # buttresses and blind arches
      - extrude: {along: y, from: 0.02, to: 0.32, outline: [[1.4, 0], [1.7, 0], [1.65, 1.4], [1.4, 1.9]]}
      - extrude: {along: y, from: 1.5, to: 1.8, outline: [[1.4, 0], [1.7, 0], [1.65, 1.4], [1.4, 1.9]]}
      - extrude: {along: y, from: 2.95, to: 3.25, outline: [[1.4, 0], [1.7, 0], [1.65, 1.4], [1.4, 1.9]]}
      - extrude: {along: x, from: 1.4, to: 1.55, outline: [[0.6, 0.3], [1.2, 0.3], [1.2, 0.88], [0.9, 1.3], [0.6, 0.88]]}
      - extrude: {along: x, from: 1.4, to: 1.55, outline: [[2.08, 0.3], [2.68, 0.3], [2.68, 0.88], [2.38, 1.3], [2.08, 0.88]]}
      - extrude: {along: x, from: 1.4, to: 1.55, outline: [[3.5, 0.3], [4.1, 0.3], [4.1, 0.88], [3.8, 1.3], [3.5, 0.88]]}
  - name: short wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[0, 0, 0], [1.3, 0.2, 1.3]]
      - extrude: {along: y, from: 0, to: 0.2, outline: [[0, 1.3], [1.3, 1.3], [1.3, 2], [0.7, 2], [0.5, 1.7], [0.2, 1.7]]}
      # buttress and blind arch
      - extrude: {along: x, from: 1.18, to: 1.48, outline: [[0.1, 0], [-0.2, 0], [-0.15, 1.4], [0.1, 1.9]]}
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[0.37, 0.3], [0.87, 0.3], [0.87, 0.85], [0.62, 1.2], [0.37, 0.85]]}
