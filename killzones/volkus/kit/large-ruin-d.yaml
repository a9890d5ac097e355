# TER-30 to 33. The walls, door width and floor outline are from the layout card; the floor's
# height was measured on the plastic. The other heights and the viewing slit are estimates, and the
# wall profiles and ornament are our own. Buttresses stand up to 0.2" outside the walls. A barred
# pane is a rectangle whose top corners are buried in the arch.
format: 1
name: Large ruin D
per_box: 1
kind: large ruin
level: {height: 3.5, counts_as: 3.0}
sizes:
  - {name: floor height, to: 3.5, parts: [door wall, short wall, upper floor, rampart]}
  - {name: rampart height, to: 4.5, estimated: true, parts: [rampart]}
  - {name: door height, to: 2.2, estimated: true, parts: [door wall, door, viewing slit]}
  - {name: window sill, to: 1, estimated: true, parts: [door wall, short wall, window by the door, corner window]}
  - {name: window top, to: 2.5, estimated: true, parts: [door wall, short wall, window by the door, corner window]}
parts:
  - name: door wall
    types: [heavy]
    shapes:
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[0, 0], [5.8, 0], [5.8, 3.5], [0, 3.5], [0.25, 2.8], [0, 2.2]]
          openings: [[[3.1, 0], [5, 2.2]], [[1.1, 1], [2.1, 1], [2.1, 2.05], [1.6, 2.5], [1.1, 2.05]]]
      # door frame
      - box: [[-0.07, 2.95, 0], [0.1, 3.1, 2.25]]
      - box: [[-0.07, 5, 0], [0.1, 5.15, 2.25]]
      - extrude: {along: x, from: -0.09, to: 0.1, outline: [[2.95, 2.2], [5.15, 2.2], [5.15, 2.32], [4.05, 3], [2.95, 2.32]]}
      # buttresses, cornice and sill
      - extrude: {along: y, from: 0.45, to: 0.75, outline: [[0.1, 0], [-0.2, 0], [-0.15, 2.8], [0.1, 3.3]]}
      - extrude: {along: y, from: 2.4, to: 2.7, outline: [[0.1, 0], [-0.2, 0], [-0.15, 2.8], [0.1, 3.3]]}
      - extrude: {along: y, from: 5.45, to: 5.75, outline: [[0.1, 0], [-0.2, 0], [-0.15, 2.8], [0.1, 3.3]]}
      - box: [[-0.09, 0.2, 3.35], [0.1, 5.8, 3.5]]
      - box: [[-0.09, 1, 0.88], [0.1, 2.2, 1]]
  - name: door
    types: [heavy, accessible]
    door: true
    extrude: {along: x, from: 0.03, to: 0.17, outline: [[3.1, 0], [5, 2.2]], openings: [[[3.6, 1.15], [4.5, 1.35]]]}
  - name: viewing slit
    types: [blocking]
    door: true
    box: [[0.03, 3.6, 1.15], [0.17, 4.5, 1.35]]
  - name: window by the door
    types: [barred, heavy]
    box: [[0.05, 1.1, 1], [0.15, 2.1, 2.5]]
  - name: short wall
    types: [heavy]
    shapes:
      # its outer window is broken: a plain opening
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[0.2, 5.6, 0], [3.8, 5.8, 1]]
      - extrude:
          along: y
          from: 5.6
          to: 5.8
          outline: [[0.2, 1], [3.8, 1], [3.8, 2.4], [3.55, 2.8], [3.4, 3.5], [0.2, 3.5]]
          openings: [[[0.7, 1], [1.7, 1], [1.7, 2.05], [1.2, 2.5], [0.7, 2.05]], [[2.2, 1], [3.2, 1], [3.2, 1.7], [3.3, 2.3], [2.7, 2.5], [2.2, 2.05]]]
      # buttresses, cornice and sill
      - extrude: {along: x, from: 0.05, to: 0.35, outline: [[5.7, 0], [6, 0], [5.95, 2.8], [5.7, 3.3]]}
      - extrude: {along: x, from: 1.83, to: 2.07, outline: [[5.7, 0], [6, 0], [5.95, 2.8], [5.7, 3.3]]}
      - extrude: {along: x, from: 3.4, to: 3.7, outline: [[5.7, 0], [6, 0], [5.95, 1.9], [5.7, 2.4]]}
      - box: [[0, 5.7, 3.35], [3.4, 5.89, 3.5]]
      - box: [[0.6, 5.7, 0.88], [1.8, 5.89, 1]]
  - name: corner window
    types: [barred, heavy]
    box: [[0.7, 5.65, 1], [1.7, 5.75, 2.5]]
  - name: upper floor
    types: [vantage, ceiling]
    extrude:
      from: 3.35
      to: 3.5
      outline: [[0.2, 0], [1, 0.7], [0.8, 1.4], [2.1, 2.3], [3.4, 2.2], [3.4, 5.6], [0.2, 5.6]]
  - name: rampart
    types: [light]
    shapes:
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[0.3, 3.5], [5.8, 3.5], [5.8, 4.5], [5, 4.5], [4.7, 4.2], [4.3, 4.5], [2.2, 4.5], [1.9, 4.2], [1.5, 4.5], [1.1, 4.5], [0.9, 4.05], [0.5, 3.95]]
      - extrude:
          along: y
          from: 5.6
          to: 5.8
          outline: [[0.2, 3.5], [3.3, 3.5], [3.1, 4], [2.7, 4.1], [2.5, 4.5], [1.4, 4.5], [1.1, 4.25], [0.8, 4.5], [0.2, 4.5]]
      # posts
      - hull: [[0.22, 2.4, 3.5], [-0.1, 2.4, 3.5], [0.22, 2.7, 3.5], [-0.1, 2.7, 3.5], [0.22, 2.4, 4.35], [-0.1, 2.4, 4.35], [0.22, 2.7, 4.35], [-0.1, 2.7, 4.35], [0.06, 2.55, 4.5]]
      - hull: [[0.22, 3.85, 3.5], [-0.1, 3.85, 3.5], [0.22, 4.15, 3.5], [-0.1, 4.15, 3.5], [0.22, 3.85, 4.35], [-0.1, 3.85, 4.35], [0.22, 4.15, 4.35], [-0.1, 4.15, 4.35], [0.06, 4, 4.5]]
      - hull: [[1.8, 5.58, 3.5], [1.8, 5.9, 3.5], [2.1, 5.58, 3.5], [2.1, 5.9, 3.5], [1.8, 5.58, 4.35], [1.8, 5.9, 4.35], [2.1, 5.58, 4.35], [2.1, 5.9, 4.35], [1.95, 5.74, 4.5]]
