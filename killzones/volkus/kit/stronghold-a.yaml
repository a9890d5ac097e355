# TER-30 to 33. The footprint, door width and floor outline are from the layout card; the floor's
# height and the gable's were measured on the plastic. The other heights are estimates, and the
# wall profiles and ornament are our own. Buttresses stand up to 0.2" outside the footprint. The
# small ramparts are taken to be level with the window sills.
format: 1
name: Stronghold A
per_box: 1
kind: stronghold
sizes:
  - {name: floor height, to: 3, parts: [door wall, gable wall, long broken wall, upper floor, small ramparts]}
  - {name: height, to: 5.9, parts: [door wall, gable wall]}
  - {name: broken wall height, to: 2, estimated: true, parts: [gable wall, broken vent, long broken wall, short broken wall]}
  - {name: door height, to: 2.2, estimated: true, parts: [door wall, door]}
  - {name: window sill, to: 3.5, estimated: true, parts: [door wall, gable wall, small ramparts]}
  - {name: barrel height, to: 1.2, estimated: true, parts: [barrels]}
  - {name: fire step height, to: 0.75, estimated: true, parts: [fire step]}
parts:
  - name: door wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - extrude: {along: x, from: 0, to: 0.2, outline: [[0, 0], [6, 0], [6, 3], [0, 3]], openings: [[[3.5, 0], [5.3, 2.2]]]}
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[1.8, 3], [6, 3], [6, 5.9], [5.3, 5.9], [4.7, 5.6], [4.1, 5.6], [3.9, 4.8], [3.5, 4.4], [2.9, 4.4], [2.6, 3.7], [2.1, 3.7]]
          openings: [[[4.4, 3.5], [5.4, 3.5], [5.4, 4.7], [4.9, 5.3], [4.4, 4.7]]]
      # door frame
      - box: [[-0.07, 3.35, 0], [0.1, 3.5, 2.25]]
      - box: [[-0.07, 5.3, 0], [0.1, 5.45, 2.25]]
      - extrude: {along: x, from: -0.09, to: 0.1, outline: [[3.35, 2.2], [5.45, 2.2], [5.45, 2.32], [4.4, 2.75], [3.35, 2.32]]}
      # buttresses, string course, sill and blind arches
      - extrude: {along: y, from: 0.05, to: 0.35, outline: [[0.1, 0], [-0.2, 0], [-0.15, 2.3], [0.1, 2.8]]}
      - extrude: {along: y, from: 2.85, to: 3.15, outline: [[0.1, 0], [-0.2, 0], [-0.15, 3.6], [0.1, 4.1]]}
      - extrude: {along: y, from: 5.65, to: 5.95, outline: [[0.1, 0], [-0.2, 0], [-0.15, 4.7], [0.1, 5.2]]}
      - box: [[-0.09, 0, 2.85], [0.1, 6, 3]]
      - box: [[-0.09, 4.3, 3.38], [0.1, 5.5, 3.5]]
      - extrude: {along: x, from: -0.05, to: 0.1, outline: [[0.75, 0.5], [1.45, 0.5], [1.45, 1.81], [1.1, 2.3], [0.75, 1.81]]}
      - extrude: {along: x, from: -0.05, to: 0.1, outline: [[1.75, 0.5], [2.45, 0.5], [2.45, 1.81], [2.1, 2.3], [1.75, 1.81]]}
  - name: door
    types: [heavy, accessible]
    door: true
    box: [[0.03, 3.5, 0], [0.17, 5.3, 2.2]]
  - name: gable wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[0.2, 5.8, 0], [8, 6, 0.9]]
      - extrude:
          along: y
          from: 5.8
          to: 6
          outline: [[0.2, 0.9], [8, 0.9], [8, 2], [7.3, 2], [7, 1.7], [6.6, 2], [6.1, 2.2], [5.6, 3], [4.4, 3], [4.1, 3.7], [3.5, 3.7], [3.2, 4.4], [2.7, 4.4], [2.1, 5.6], [1.4, 5.6], [0.8, 5.9], [0.2, 5.9]]
          openings: [[[0.7, 3.5], [1.7, 3.5], [1.7, 4.7], [1.2, 5.3], [0.7, 4.7]], [[3.6, 0.9], [4.6, 1.6]]]
      # buttresses, string course, sill and blind arches
      - extrude: {along: x, from: 0.05, to: 0.35, outline: [[5.9, 0], [6.2, 0], [6.15, 4.7], [5.9, 5.2]]}
      - extrude: {along: x, from: 2.55, to: 2.85, outline: [[5.9, 0], [6.2, 0], [6.15, 3.7], [5.9, 4.2]]}
      - extrude: {along: x, from: 5.25, to: 5.55, outline: [[5.9, 0], [6.2, 0], [6.15, 2.3], [5.9, 2.8]]}
      - box: [[0, 5.9, 2.85], [5.6, 6.09, 3]]
      - box: [[0.6, 5.9, 3.38], [1.8, 6.09, 3.5]]
      - extrude: {along: y, from: 5.9, to: 6.05, outline: [[1, 0.5], [1.9, 0.5], [1.9, 1.67], [1.45, 2.3], [1, 1.67]]}
      - extrude: {along: y, from: 5.9, to: 6.05, outline: [[6.3, 0.4], [6.9, 0.4], [6.9, 1.08], [6.6, 1.5], [6.3, 1.08]]}
      # corner pier
      - hull: [[7.78, 5.7, 0], [8.14, 5.7, 0], [7.78, 6.14, 0], [8.14, 6.14, 0], [7.78, 5.7, 2.15], [8.14, 5.7, 2.15], [7.78, 6.14, 2.15], [8.14, 6.14, 2.15], [7.96, 5.92, 2.5]]
  - name: broken vent
    types: [blocking]
    box: [[3.6, 5.8, 0.9], [4.6, 6, 1.6]]
  - name: long broken wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[0.2, 0, 0], [8, 0.2, 1.55]]
      - extrude:
          along: y
          from: 0
          to: 0.2
          outline: [[0.2, 1.55], [8, 1.55], [8, 2], [7.1, 2], [6.8, 1.6], [6.2, 1.7], [5.9, 2], [4.7, 2], [4.4, 1.75], [4, 2], [2.3, 2], [2, 2.45], [1.5, 2.45], [1.2, 2.8], [0.2, 2.8]]
      # buttresses and blind arches
      - extrude: {along: x, from: 0.05, to: 0.35, outline: [[0.1, 0], [-0.2, 0], [-0.15, 2.3], [0.1, 2.8]]}
      - extrude: {along: x, from: 2.55, to: 2.85, outline: [[0.1, 0], [-0.2, 0], [-0.15, 1.4], [0.1, 1.9]]}
      - hull: [[5.13, 0.22, 0], [5.13, -0.14, 0], [5.47, 0.22, 0], [5.47, -0.14, 0], [5.13, 0.22, 2.15], [5.13, -0.14, 2.15], [5.47, 0.22, 2.15], [5.47, -0.14, 2.15], [5.3, 0.04, 2.5]]
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[1, 0.4], [1.9, 0.4], [1.9, 1.37], [1.45, 2], [1, 1.37]]}
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[3.7, 0.4], [4.3, 0.4], [4.3, 1.08], [4, 1.5], [3.7, 1.08]]}
      - extrude: {along: y, from: -0.05, to: 0.1, outline: [[6.25, 0.4], [6.85, 0.4], [6.85, 0.98], [6.55, 1.4], [6.25, 0.98]]}
      # corner pier
      - hull: [[7.78, -0.14, 0], [8.14, -0.14, 0], [7.78, 0.3, 0], [8.14, 0.3, 0], [7.78, -0.14, 2.15], [8.14, -0.14, 2.15], [7.78, 0.3, 2.15], [8.14, 0.3, 2.15], [7.96, 0.08, 2.5]]
  - name: short broken wall
    types: [heavy]
    shapes:
      # the wall, in two courses, as a plain lower one is quicker to rule on
      - box: [[7.8, 0.2, 0], [8, 5.8, 1.55]]
      - extrude:
          along: x
          from: 7.8
          to: 8
          outline: [[0.2, 1.55], [5.8, 1.55], [5.8, 2], [4.7, 2], [4.4, 1.65], [3.8, 1.75], [3.6, 2], [2.2, 2], [1.9, 1.6], [1.4, 1.6], [1, 2], [0.2, 2]]
      # buttress and blind arches
      - extrude: {along: y, from: 2.85, to: 3.15, outline: [[7.9, 0], [8.2, 0], [8.15, 1.4], [7.9, 1.9]]}
      - extrude: {along: x, from: 7.9, to: 8.05, outline: [[1.3, 0.4], [1.9, 0.4], [1.9, 0.98], [1.6, 1.4], [1.3, 0.98]]}
      - extrude: {along: x, from: 7.9, to: 8.05, outline: [[4.1, 0.4], [4.7, 0.4], [4.7, 0.98], [4.4, 1.4], [4.1, 0.98]]}
  - name: upper floor
    types: [vantage, ceiling]
    extrude:
      from: 2.85
      to: 3
      outline: [[0.2, 0.2], [2.5, 0.2], [2.5, 1.1], [3.4, 2], [3.4, 3.2], [4.4, 4.2], [5, 4.2], [5.6, 4.7], [5.6, 5.8], [0.2, 5.8]]
  - name: small ramparts
    types: [insignificant, exposed]
    shapes:
      - extrude: {along: y, from: 0.2, to: 0.32, outline: [[0.2, 3], [1.7, 3], [1.3, 3.25], [0.2, 3.5]]}
      - extrude: {along: x, from: 0.04, to: 0.2, outline: [[0.2, 3], [1.3, 3], [0.9, 3.25], [0.2, 3.5]]}
  - name: barrels
    types: [heavy, blocking]
    colour: 8a4b32
    shapes:
      - {cylinder: {from: [1.5, 5.45, 0], to: [1.5, 5.45, 1.2], radius: 0.35}, facets: 12}
      - {cylinder: {from: [2.2, 5.45, 0], to: [2.2, 5.45, 1.2], radius: 0.35}, facets: 12}
      - {cylinder: {from: [2.9, 5.45, 0], to: [2.9, 5.45, 1.2], radius: 0.35}, facets: 12}
  - name: fire step
    types: [vantage, insignificant, exposed]
    shapes:
      # deck, plinth and tread
      - box: [[6.1, 3.55, 0.63], [7.7, 5.7, 0.75]]
      - box: [[6.22, 3.67, 0], [7.58, 5.58, 0.69]]
      - box: [[6.35, 3.2, 0], [7.45, 3.75, 0.38]]
