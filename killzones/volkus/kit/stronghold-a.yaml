# TER-30 to 33. The footprint, door and floor outline are from the layout card. Real buttresses make a
# wall up to 0.5" thick. The small ramparts are taken to be level with the window sills.
format: 1
name: Stronghold A
letter: A
per_box: 1
kind: stronghold
level: {height: 3, counts_as: 3}   # level with a large ruin's floor, whatever each measures
sizes:
  - {name: floor height, to: 3, range: [2.85, 3.15], parts: [door wall, gable wall, long broken wall, upper floor, small ramparts, barrels]}
  - {name: height, to: 5.9, range: [5.6, 6.2], parts: [door wall, gable wall]}
  - {name: broken wall height, to: 2, range: [1.5, 2.8], parts: [gable wall, long broken wall, short broken wall]}
  - {name: broken wall's lowest height, from: 0, to: 1.6, range: [1.2, 2], parts: [short broken wall, long broken wall]}
  - {name: door height, to: 2.2, range: [1.9, 2.6], parts: [door wall, door]}
  - {name: door width, along: y, from: 5.42, to: 4.25, range: [1.1, 1.9], parts: [door wall, door]}
  - {name: window sill, to: 3.5, range: [3.2, 3.9], stands_on: floor height, parts: [door wall, gable wall, small ramparts]}
  - {name: window height, from: 3.5, to: 5.3, range: [1.3, 2.05], parts: [door wall, gable wall]}
  - {name: window width, along: y, from: 4.4, to: 5.4, centred: true, range: [0.6, 1.4], parts: [door wall], above: 3}
  - {name: window width, along: x, from: 0.7, to: 1.7, centred: true, parts: [gable wall], above: 3}
  - {name: door wall's length above the floor, along: y, from: 6, to: 1.8, range: [3.4, 5], parts: [door wall], above: 3}
  - {name: gable wall's length above the floor, along: x, from: 0.1, to: 4.4, range: [3.5, 5.2], parts: [gable wall], above: 3}
  - {name: wall thickness, along: x, from: 0, to: 0.2, centred: true, range: [0.2, 0.5], parts: [door wall]}
  - {name: wall thickness, along: x, from: 7.8, to: 8, centred: true, parts: [short broken wall]}
  - {name: wall thickness, along: y, from: 0, to: 0.2, centred: true, parts: [long broken wall]}
  - {name: wall thickness, along: y, from: 5.8, to: 6, centred: true, parts: [gable wall]}
  - {name: barrel height, from: 0, to: 1.8, range: [1.4, 2.3], parts: [barrels]}   # of the broken one
  - {name: barrel width, along: x, from: 0.9, to: 2.4, centred: true, range: [1.2, 1.8], parts: [barrels]}
  - {name: barrel width, along: x, from: 3.25, to: 4.75, centred: true, parts: [barrels]}
  - {name: barrel width, along: x, from: 5.6, to: 7.1, centred: true, parts: [barrels]}
  - {name: fire step height, to: 0.75, range: [0.5, 1], parts: [fire step]}
parts:
  - name: door wall
    types: [heavy]
    shapes:
      - extrude: {along: x, from: 0, to: 0.2, outline: [[0, 0], [6, 3]], openings: [[[4.25, 0], [5.42, 2.2]]]}
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[1.8, 3], [6, 3], [6, 5.9], [5.3, 5.9], [4.7, 5.6], [4.1, 5.6], [3.9, 4.8], [3.5, 4.4], [2.9, 4.4], [2.6, 3.7], [2.1, 3.7]]
          openings: [[[4.4, 3.5], [5.4, 3.5], [5.4, 4.7], [4.9, 5.3], [4.4, 4.7]]]
  - name: door
    types: [heavy, accessible]
    door: true
    box: [[0.03, 4.25, 0], [0.17, 5.42, 2.2]]
  - name: gable wall
    types: [heavy]
    shapes:
      - extrude: {along: y, from: 5.8, to: 6, outline: [[0.1, 0], [8, 0], [8, 2], [7.2, 2], [7.1, 1.4], [5.6, 1.4], [5.6, 3], [0.1, 3]]}
      - extrude:
          along: y
          from: 5.8
          to: 6
          outline: [[0.1, 3], [4.4, 3], [4.1, 3.7], [3.5, 3.7], [3.2, 4.4], [2.7, 4.4], [2.1, 5.6], [1.4, 5.6], [0.8, 5.9], [0.1, 5.9]]
          openings: [[[0.7, 3.5], [1.7, 3.5], [1.7, 4.7], [1.2, 5.3], [0.7, 4.7]]]
  - name: long broken wall
    types: [heavy]
    shapes:
      # in two courses, as a plain lower one is quicker to rule on
      - box: [[0.1, 0, 0], [8, 0.2, 1.4]]
      - extrude:
          along: y
          from: 0
          to: 0.2
          outline: [[0.1, 1.4], [8, 1.4], [8, 2], [7.2, 2], [6.9, 1.6], [6.1, 1.6], [5.8, 2], [4.7, 2], [4.4, 1.6], [4, 2], [2.3, 2], [2, 2.45], [1.5, 2.45], [1.2, 2.8], [0.1, 2.8]]
  - name: short broken wall
    types: [heavy]
    shapes:
      - box: [[7.8, 0.1, 0], [8, 5.9, 1.4]]
      - extrude:
          along: x
          from: 7.8
          to: 8
          outline: [[0.1, 1.4], [5.9, 1.4], [5.9, 2], [4.7, 2], [4.4, 1.6], [3.9, 1.6], [3.6, 2], [2.3, 2], [2, 1.6], [1.3, 1.6], [1, 2], [0.1, 2]]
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
  - name: barrels   # tanks that are the bays of the gable wall
    types: [heavy, blocking]
    colour: 6e4a3a
    shapes:
      - {cylinder: {from: [1.65, 5.75, 0], to: [1.65, 5.75, 2.85], radius: 0.75}, facets: 12}
      - {cylinder: {from: [4, 5.75, 0], to: [4, 5.75, 2.85], radius: 0.75}, facets: 12}
      - {cylinder: {from: [6.35, 5.75, 0], to: [6.35, 5.75, 1.8], radius: 0.75}, facets: 12}
  - name: fire step
    types: [vantage, insignificant, exposed]
    shapes:
      # deck, plinth and tread
      - box: [[6.1, 3.55, 0.63], [7.7, 5.7, 0.75]]
      - box: [[6.22, 3.67, 0], [7.58, 5.58, 0.69]]
      - box: [[6.35, 3.2, 0], [7.45, 3.75, 0.38]]
