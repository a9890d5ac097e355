# TER-30 to 33. The footprint, door width and floor outlines are from the layout card; the floors'
# heights and the tower's were measured on the plastic. The other heights and the gap in the
# rampart are estimates, and the wall profiles and ornament are our own. Buttresses stand up to
# 0.2" outside the footprint.
format: 1
name: Stronghold B
per_box: 1
kind: stronghold
sizes:
  - {name: first floor height, to: 3, parts: [door wall, rampart, tower wall, side wall, first floor]}
  - {name: top floor height, to: 6, parts: [door wall, tower wall, top floor]}
  - {name: height, to: 7.5, parts: [door wall, tower wall]}
  - {name: rampart height, to: 4.2, estimated: true, parts: [rampart, tower wall, side wall]}
  - {name: low wall height, to: 1.5, estimated: true, parts: [tower wall, side wall, low tower-side wall, low side wall, low far wall]}
  - {name: door height, to: 2.2, estimated: true, parts: [door wall, door]}
  - {name: fire step height, to: 0.6, estimated: true, parts: [wide fire step, narrow fire step]}
parts:
  - name: door wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - extrude: {along: y, from: 0, to: 0.2, outline: [[0, 0], [8, 0], [8, 3], [0, 3]], openings: [[[3.6, 0], [5.5, 2.2]]]}
      - extrude:
          along: y
          from: 0
          to: 0.2
          outline: [[5.7, 3], [8, 3], [8, 7.5], [7.2, 7.5], [6.9, 7], [6.5, 7.1], [6.2, 6.8], [5.7, 6.8]]
          openings: [[[6.3, 3.5], [7.3, 3.5], [7.3, 4.7], [6.8, 5.3], [6.3, 4.7]]]
      # door frame
      - box: [[3.45, -0.07, 0], [3.6, 0.1, 2.25]]
      - box: [[5.5, -0.07, 0], [5.65, 0.1, 2.25]]
      - extrude:
          along: y
          from: -0.09
          to: 0.1
          outline: [[3.45, 2.2], [5.65, 2.2], [5.65, 2.32], [4.55, 2.75], [3.45, 2.32]]
      # buttresses, string courses, sill and blind arches
      - extrude: {along: x, from: 0.05, to: 0.35, outline: [[0.1, 0], [-0.2, 0], [-0.15, 2.3], [0.1, 2.8]]}
      - extrude: {along: x, from: 2.75, to: 3.05, outline: [[0.1, 0], [-0.2, 0], [-0.15, 2.3], [0.1, 2.8]]}
      - extrude: {along: x, from: 5.72, to: 6.02, outline: [[0.1, 0], [-0.2, 0], [-0.15, 5.3], [0.1, 5.8]]}
      - extrude: {along: x, from: 7.65, to: 7.95, outline: [[0.1, 0], [-0.2, 0], [-0.15, 6.7], [0.1, 7.2]]}
      - box: [[0, -0.09, 2.85], [8, 0.1, 3]]
      - box: [[5.7, -0.09, 5.85], [8, 0.1, 6]]
      - box: [[6.2, -0.09, 3.38], [7.4, 0.1, 3.5]]
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[0.7, 0.5], [1.4, 0.5], [1.4, 1.81], [1.05, 2.3], [0.7, 1.81]]}
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[1.7, 0.5], [2.4, 0.5], [2.4, 1.81], [2.05, 2.3], [1.7, 1.81]]}
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[6.35, 0.5], [7.25, 0.5], [7.25, 1.67], [6.8, 2.3], [6.35, 1.67]]}
  - name: door
    types: [heavy, accessible]
    door: true
    box: [[3.6, 0.03, 0], [5.5, 0.17, 2.2]]
  - name: rampart
    types: [heavy]
    shapes:
      # the space between the two is the Accessible gap
      - extrude: {along: y, from: 0, to: 0.2, outline: [[0, 3], [1.5, 3], [1.5, 3.8], [1.1, 4.2], [0, 4.2]]}
      - extrude:
          along: y
          from: 0
          to: 0.2
          outline: [[2.7, 3], [5.7, 3], [5.7, 4.2], [5.3, 4.2], [5.1, 3.95], [4.7, 4.2], [3, 4.2], [2.7, 3.9]]
      # blind arches
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[0.5, 3.15], [0.9, 3.15], [0.9, 3.62], [0.7, 3.9], [0.5, 3.62]]}
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[3.3, 3.15], [3.7, 3.15], [3.7, 3.62], [3.5, 3.9], [3.3, 3.62]]}
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[4.2, 3.15], [4.6, 3.15], [4.6, 3.62], [4.4, 3.9], [4.2, 3.62]]}
  - name: tower wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - extrude: {along: x, from: 7.8, to: 8, outline: [[0.2, 0], [4.6, 0], [4.6, 1.5], [4.3, 2.3], [3.9, 3], [0.2, 3]]}
      - extrude:
          along: x
          from: 7.8
          to: 8
          outline: [[0.2, 3], [3.9, 3], [3.9, 3.6], [3.6, 4.2], [2.4, 4.2], [2.4, 6.8], [1.8, 6.7], [1.5, 7], [1.1, 7], [0.8, 7.5], [0.2, 7.5]]
          openings: [[[0.8, 3.5], [1.8, 3.5], [1.8, 4.7], [1.3, 5.3], [0.8, 4.7]]]
      # buttresses, string courses, sill and blind arches
      - extrude: {along: y, from: 0.05, to: 0.35, outline: [[7.9, 0], [8.2, 0], [8.15, 6.7], [7.9, 7.2]]}
      - extrude: {along: y, from: 2.08, to: 2.38, outline: [[7.9, 0], [8.2, 0], [8.15, 5.3], [7.9, 5.8]]}
      - box: [[7.9, 0, 2.85], [8.09, 3.9, 3]]
      - box: [[7.9, 0, 5.85], [8.09, 2.4, 6]]
      - box: [[7.9, 0.7, 3.38], [8.09, 1.9, 3.5]]
      - extrude: {along: x, from: 7.9, to: 8.05, outline: [[0.8, 0.5], [1.7, 0.5], [1.7, 1.67], [1.25, 2.3], [0.8, 1.67]]}
      - extrude: {along: x, from: 7.9, to: 8.05, outline: [[2.75, 0.5], [3.65, 0.5], [3.65, 1.67], [3.2, 2.3], [2.75, 1.67]]}
      # end pier
      - hull: [[7.78, 4.43, 0], [8.14, 4.43, 0], [7.78, 4.77, 0], [8.14, 4.77, 0], [7.78, 4.43, 1.85], [8.14, 4.43, 1.85], [7.78, 4.77, 1.85], [8.14, 4.77, 1.85], [7.96, 4.6, 2.2]]
  - name: side wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - extrude: {along: x, from: 0, to: 0.2, outline: [[0.2, 0], [4.6, 0], [4.6, 1.5], [4.3, 2.4], [3.9, 3], [0.2, 3]]}
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[0.2, 3], [3.9, 3], [3.6, 3.1], [3.2, 4.2], [2, 4.2], [1.7, 3.85], [1.2, 4.2], [0.2, 4.2]]
      # buttresses, string course and blind arches
      - extrude: {along: y, from: 0.05, to: 0.35, outline: [[0.1, 0], [-0.2, 0], [-0.15, 3.5], [0.1, 4]]}
      - extrude: {along: y, from: 2.15, to: 2.45, outline: [[0.1, 0], [-0.2, 0], [-0.15, 3.5], [0.1, 4]]}
      - box: [[-0.09, 0, 2.85], [0.1, 3.9, 3]]
      - extrude: {along: x, from: -0.05, to: 0.1, outline: [[0.8, 0.5], [1.7, 0.5], [1.7, 1.67], [1.25, 2.3], [0.8, 1.67]]}
      - extrude: {along: x, from: -0.05, to: 0.1, outline: [[2.85, 0.5], [3.75, 0.5], [3.75, 1.67], [3.3, 2.3], [2.85, 1.67]]}
      # end pier
      - hull: [[0.22, 4.43, 0], [-0.14, 4.43, 0], [0.22, 4.77, 0], [-0.14, 4.77, 0], [0.22, 4.43, 1.85], [-0.14, 4.43, 1.85], [0.22, 4.77, 1.85], [-0.14, 4.77, 1.85], [0.04, 4.6, 2.2]]
  - name: low tower-side wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[7.8, 4.6, 0], [8, 7.8, 1.15]]
      - extrude:
          along: x
          from: 7.8
          to: 8
          outline: [[4.6, 1.15], [7.8, 1.15], [7.8, 1.5], [6.9, 1.5], [6.5, 1.25], [6, 1.35], [5.8, 1.5], [4.6, 1.5]]
      # blind arch
      - extrude: {along: x, from: 7.9, to: 8.05, outline: [[6.05, 0.3], [6.55, 0.3], [6.55, 0.75], [6.3, 1.1], [6.05, 0.75]]}
  - name: low side wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[0, 4.6, 0], [0.2, 7.8, 1.15]]
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[4.6, 1.15], [7.8, 1.15], [7.8, 1.5], [7.2, 1.5], [6.9, 1.3], [6.3, 1.25], [6, 1.5], [4.6, 1.5]]
      # blind arch
      - extrude: {along: x, from: -0.05, to: 0.1, outline: [[6.05, 0.3], [6.55, 0.3], [6.55, 0.75], [6.3, 1.1], [6.05, 0.75]]}
  - name: low far wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[0, 7.8, 0], [8, 8, 1.15]]
      - extrude:
          along: y
          from: 7.8
          to: 8
          outline: [[0, 1.15], [8, 1.15], [8, 1.5], [7.1, 1.5], [6.8, 1.25], [6.2, 1.35], [6, 1.5], [2.3, 1.5], [2, 1.3], [1.5, 1.35], [1.3, 1.5], [0, 1.5]]
      # buttresses and blind arches, no higher than the wall so that SIGHT-61 goes by its height
      - extrude: {along: x, from: 0.02, to: 0.32, outline: [[7.9, 0], [8.2, 0], [8.15, 1], [7.9, 1.5]]}
      - extrude: {along: x, from: 2.55, to: 2.85, outline: [[7.9, 0], [8.2, 0], [8.15, 1], [7.9, 1.5]]}
      - extrude: {along: x, from: 5.15, to: 5.45, outline: [[7.9, 0], [8.2, 0], [8.15, 1], [7.9, 1.5]]}
      - extrude: {along: x, from: 7.68, to: 7.98, outline: [[7.9, 0], [8.2, 0], [8.15, 1], [7.9, 1.5]]}
      - extrude: {along: y, from: 7.9, to: 8.05, outline: [[1.15, 0.3], [1.65, 0.3], [1.65, 0.75], [1.4, 1.1], [1.15, 0.75]]}
      - extrude: {along: y, from: 7.9, to: 8.05, outline: [[3.75, 0.3], [4.25, 0.3], [4.25, 0.75], [4, 1.1], [3.75, 0.75]]}
      - extrude: {along: y, from: 7.9, to: 8.05, outline: [[6.35, 0.3], [6.85, 0.3], [6.85, 0.75], [6.6, 1.1], [6.35, 0.75]]}
  - name: first floor
    types: [vantage, ceiling]
    extrude:
      from: 2.85
      to: 3
      outline: [[0.2, 0.2], [7.8, 0.2], [7.8, 3.9], [6, 3.9], [4.8, 2.8], [3.8, 2.8], [1.8, 3.9], [0.2, 3.9]]
  - name: top floor
    types: [vantage, ceiling]
    box: [[5.7, 0.2, 5.85], [7.8, 2.4, 6]]
  - name: wide fire step
    types: [vantage, insignificant, exposed]
    shapes:
      # deck, plinth and tread
      - box: [[0.3, 4.65, 0.48], [2.1, 7.7, 0.6]]
      - box: [[0.42, 4.77, 0], [1.98, 7.58, 0.54]]
      - box: [[0.55, 4.3, 0], [1.85, 4.85, 0.3]]
  - name: narrow fire step
    types: [vantage, insignificant, exposed]
    shapes:
      # deck, plinth and tread
      - box: [[6.5, 5.65, 0.48], [7.7, 7.7, 0.6]]
      - box: [[6.62, 5.77, 0], [7.58, 7.58, 0.54]]
      - box: [[6.75, 5.3, 0], [7.45, 5.85, 0.3]]
