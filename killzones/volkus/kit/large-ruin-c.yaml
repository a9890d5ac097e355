# TER-30 to 33. The walls, door width and floor outline are from the layout card; the floor's
# height was measured on the plastic. The other heights and the viewing slit are estimates, and the
# wall profiles and ornament are our own. Buttresses stand up to 0.2" outside the walls. A barred
# pane is a rectangle whose top corners are buried in the arch.
format: 1
name: Large ruin C
per_box: 1
kind: large ruin
level: {height: 3.5, counts_as: 3.0}
sizes:
  - {name: floor height, to: 3.5, parts: [door wall, long wall, upper floor, rampart]}
  - {name: rampart height, to: 4.5, estimated: true, parts: [rampart]}
  - {name: door height, to: 2.2, estimated: true, parts: [door wall, door, viewing slit]}
  - {name: window sill, to: 1, estimated: true, parts: [door wall, long wall, window by the door, middle window, corner window]}
  - {name: window top, to: 2.5, estimated: true, parts: [door wall, long wall, window by the door, middle window, corner window]}
parts:
  - name: door wall
    types: [heavy]
    shapes:
      - extrude:
          along: y
          from: 6.3
          to: 6.5
          outline: [[0, 0], [4.4, 0], [4.4, 3.5], [0.7, 3.5], [0.5, 3], [0.2, 2.9], [0, 2.3]]
          openings: [[[2.15, 0], [4, 2.2]], [[0.65, 1], [1.65, 1], [1.65, 2.05], [1.15, 2.5], [0.65, 2.05]]]
      # door frame
      - box: [[2, 6.4, 0], [2.15, 6.57, 2.25]]
      - box: [[4, 6.4, 0], [4.15, 6.57, 2.25]]
      - extrude: {along: y, from: 6.4, to: 6.59, outline: [[2, 2.2], [4.15, 2.2], [4.15, 2.32], [3.08, 3], [2, 2.32]]}
      # buttresses, cornice and sill
      - extrude: {along: x, from: 0.1, to: 0.4, outline: [[6.4, 0], [6.7, 0], [6.65, 1.8], [6.4, 2.3]]}
      - extrude: {along: x, from: 4.16, to: 4.4, outline: [[6.4, 0], [6.7, 0], [6.65, 2.8], [6.4, 3.3]]}
      - box: [[0.7, 6.4, 3.35], [4.4, 6.59, 3.5]]
      - box: [[0.55, 6.4, 0.88], [1.75, 6.59, 1]]
  - name: door
    types: [heavy, accessible]
    door: true
    extrude: {along: y, from: 6.33, to: 6.47, outline: [[2.15, 0], [4, 2.2]], openings: [[[2.65, 1.15], [3.5, 1.35]]]}
  - name: viewing slit
    types: [blocking]
    door: true
    box: [[2.65, 6.33, 1.15], [3.5, 6.47, 1.35]]
  - name: window by the door
    types: [barred, heavy]
    box: [[0.65, 6.35, 1], [1.65, 6.45, 2.5]]
  - name: long wall
    types: [heavy]
    shapes:
      # its first window is broken: a plain opening
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[4.2, 0, 0], [4.4, 6.3, 1]]
      - extrude:
          along: x
          from: 4.2
          to: 4.4
          outline: [[0, 1], [6.3, 1], [6.3, 3.5], [0.5, 3.5], [0.35, 2.9], [0, 2.6]]
          openings: [[[0.9, 1], [1.9, 1], [1.9, 2.05], [1.4, 2.5], [0.75, 2.3], [0.9, 1.7]], [[2.7, 1], [3.7, 1], [3.7, 2.05], [3.2, 2.5], [2.7, 2.05]], [[4.5, 1], [5.5, 1], [5.5, 2.05], [5, 2.5], [4.5, 2.05]]]
      # buttresses, cornice and sills
      - extrude: {along: y, from: 0.2, to: 0.5, outline: [[4.3, 0], [4.6, 0], [4.55, 2.1], [4.3, 2.6]]}
      - extrude: {along: y, from: 2.15, to: 2.45, outline: [[4.3, 0], [4.6, 0], [4.55, 2.8], [4.3, 3.3]]}
      - extrude: {along: y, from: 3.95, to: 4.25, outline: [[4.3, 0], [4.6, 0], [4.55, 2.8], [4.3, 3.3]]}
      - extrude: {along: y, from: 6.15, to: 6.45, outline: [[4.3, 0], [4.6, 0], [4.55, 2.8], [4.3, 3.3]]}
      - box: [[4.3, 0.5, 3.35], [4.49, 6.5, 3.5]]
      - box: [[4.3, 2.6, 0.88], [4.49, 3.8, 1]]
      - box: [[4.3, 4.4, 0.88], [4.49, 5.6, 1]]
  - name: middle window
    types: [barred, heavy]
    box: [[4.25, 2.7, 1], [4.35, 3.7, 2.5]]
  - name: corner window
    types: [barred, heavy]
    box: [[4.25, 4.5, 1], [4.35, 5.5, 2.5]]
  - name: upper floor
    types: [vantage, ceiling]
    extrude: {from: 3.35, to: 3.5, outline: [[0.8, 6.3], [1, 5], [0.3, 2], [0.5, 0.5], [4.2, 0.5], [4.2, 6.3]]}
  - name: rampart
    types: [light]
    shapes:
      - extrude:
          along: y
          from: 6.3
          to: 6.5
          outline: [[0.8, 3.5], [4.4, 3.5], [4.4, 4.5], [3.3, 4.5], [3, 4.2], [2.6, 4.5], [1.6, 4.5], [1.4, 4.05], [1, 3.95]]
      - extrude:
          along: x
          from: 4.2
          to: 4.4
          outline: [[0.5, 3.5], [6.3, 3.5], [6.3, 4.5], [5.4, 4.5], [5.1, 4.25], [4.7, 4.5], [3.5, 4.5], [3.3, 4.15], [2.9, 4.2], [2.7, 4.5], [1.3, 4.5], [1.1, 4.1], [0.7, 4]]
      # posts
      - hull: [[1.95, 6.28, 3.5], [1.95, 6.6, 3.5], [2.25, 6.28, 3.5], [2.25, 6.6, 3.5], [1.95, 6.28, 4.35], [1.95, 6.6, 4.35], [2.25, 6.28, 4.35], [2.25, 6.6, 4.35], [2.1, 6.44, 4.5]]
      - hull: [[4.18, 2.15, 3.5], [4.5, 2.15, 3.5], [4.18, 2.45, 3.5], [4.5, 2.45, 3.5], [4.18, 2.15, 4.35], [4.5, 2.15, 4.35], [4.18, 2.45, 4.35], [4.5, 2.45, 4.35], [4.34, 2.3, 4.5]]
      - hull: [[4.18, 3.95, 3.5], [4.5, 3.95, 3.5], [4.18, 4.25, 3.5], [4.5, 4.25, 3.5], [4.18, 3.95, 4.35], [4.5, 3.95, 4.35], [4.18, 4.25, 4.35], [4.5, 4.25, 4.35], [4.34, 4.1, 4.5]]
