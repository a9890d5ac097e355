# TER-30. The walls' lengths are from the layout card. Their height is an estimate, and their
# profiles and ornament are our own. Buttresses stand up to 0.2" outside the walls.
format: 1
name: Small ruin E
per_box: 1
sizes:
  - {name: height, to: 2, estimated: true}
  - {name: length, along: y, to: 5.5}
parts:
  - name: long wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[2.7, 0, 0], [2.9, 5.5, 1.4]]
      - extrude:
          along: x
          from: 2.7
          to: 2.9
          outline: [[0, 1.4], [5.5, 1.4], [5.5, 2], [4.8, 2], [4.6, 1.65], [4.1, 1.75], [3.9, 2], [1.7, 2], [1.5, 1.7], [1, 1.85], [0.6, 1.8], [0.4, 1.45]]
      # buttresses and blind arches
      - extrude: {along: y, from: 1.75, to: 2.05, outline: [[2.8, 0], [3.1, 0], [3.05, 1.4], [2.8, 1.9]]}
      - extrude: {along: y, from: 3.55, to: 3.85, outline: [[2.8, 0], [3.1, 0], [3.05, 1.4], [2.8, 1.9]]}
      - extrude: {along: y, from: 5.18, to: 5.48, outline: [[2.8, 0], [3.1, 0], [3.05, 1.4], [2.8, 1.9]]}
      - extrude: {along: x, from: 2.8, to: 2.95, outline: [[0.7, 0.3], [1.3, 0.3], [1.3, 0.88], [1, 1.3], [0.7, 0.88]]}
      - extrude: {along: x, from: 2.8, to: 2.95, outline: [[2.5, 0.3], [3.1, 0.3], [3.1, 0.88], [2.8, 1.3], [2.5, 0.88]]}
      - extrude: {along: x, from: 2.8, to: 2.95, outline: [[4.2, 0.3], [4.8, 0.3], [4.8, 0.88], [4.5, 1.3], [4.2, 0.88]]}
  - name: short wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[0, 5.3, 0], [2.7, 5.5, 1.4]]
      - extrude:
          along: y
          from: 5.3
          to: 5.5
          outline: [[0, 1.4], [2.7, 1.4], [2.7, 2], [1.7, 2], [1.4, 1.7], [1, 1.9], [0.6, 1.85], [0.4, 1.55]]
      # buttresses and a blind arch
      - extrude: {along: x, from: 0.75, to: 1.05, outline: [[5.4, 0], [5.7, 0], [5.65, 1.3], [5.4, 1.8]]}
      - extrude: {along: x, from: 2.58, to: 2.88, outline: [[5.4, 0], [5.7, 0], [5.65, 1.4], [5.4, 1.9]]}
      - extrude: {along: y, from: 5.4, to: 5.55, outline: [[1.5, 0.3], [2.1, 0.3], [2.1, 0.88], [1.8, 1.3], [1.5, 0.88]]}
