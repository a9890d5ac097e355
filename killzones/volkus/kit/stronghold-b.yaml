# TER-30 to 33. The footprint, door and floor outlines are from the layout card. Real buttresses make a
# wall up to 0.5" thick.
format: 1
name: Stronghold B
letter: B
per_box: 1
kind: stronghold
level: {height: 3, counts_as: 3}   # level with a large ruin's floor, whatever each measures
sizes:
  - {name: first floor height, to: 3, range: [2.85, 3.15], parts: [door wall, rampart, tower wall, broken vent, side wall, first floor]}
  - {name: top floor height, to: 6, range: [5.8, 6.2], parts: [door wall, tower wall, top floor]}
  - {name: height, to: 7.5, range: [7.2, 7.8], parts: [door wall, tower wall]}
  - {name: tower's lowest height above its floor, from: 6, to: 6.8, range: [0.3, 1.5], parts: [door wall, tower wall]}
  - {name: rampart height, to: 4.2, range: [3.8, 4.6], stands_on: first floor height, parts: [rampart, tower wall, side wall]}
  - {name: rampart's lowest height above the floor, from: 3, to: 3.85, range: [0.5, 1.2], parts: [rampart, side wall]}
  - {name: width of the gap in the rampart, along: x, from: 1.5, to: 2.7, centred: true, range: [0.9, 1.6], parts: [rampart]}
  - {name: low wall height, to: 1.5, range: [1.2, 1.9], parts: [tower wall, broken vent, side wall, low tower-side wall, low side wall, low far wall]}
  - {name: low wall's lowest height, from: 0, to: 1.25, range: [0.9, 1.5], parts: [low tower-side wall, low side wall, low far wall]}
  - {name: length of the tall side walls, along: y, from: 0.1, to: 4.6, range: [3.8, 5.3], parts: [tower wall, broken vent, side wall, low tower-side wall, low side wall]}
  - {name: door height, to: 2.2, range: [1.9, 2.6], parts: [door wall, door]}
  - {name: door width, along: x, from: 3.6, to: 5.5, centred: true, range: [1.15, 2.0], parts: [door wall, door]}
  - {name: window height, from: 3.5, to: 5.3, centred: true, range: [1.2, 2.4], parts: [door wall, tower wall]}
  - {name: window width, along: x, from: 6.3, to: 7.3, centred: true, range: [0.6, 1.4], parts: [door wall], above: 3}
  - {name: window width, along: y, from: 0.8, to: 1.8, centred: true, parts: [tower wall], above: 3}
  - {name: wall thickness, along: y, from: 0, to: 0.2, centred: true, range: [0.2, 0.5], parts: [door wall, rampart]}
  - {name: wall thickness, along: y, from: 7.8, to: 8, centred: true, parts: [low far wall]}
  - {name: wall thickness, along: x, from: 0, to: 0.2, centred: true, parts: [side wall, low side wall]}
  - {name: wall thickness, along: x, from: 7.8, to: 8, centred: true, parts: [tower wall, broken vent, low tower-side wall]}
  - {name: fire step height, to: 0.6, range: [0.5, 1], parts: [wide fire step, narrow fire step]}
parts:
  - name: door wall
    types: [heavy]
    shapes:
      - extrude: {along: y, from: 0, to: 0.2, outline: [[0, 0], [8, 3]], openings: [[[3.6, 0], [5.5, 2.2]]]}
      - extrude:
          along: y
          from: 0
          to: 0.2
          outline: [[5.7, 3], [8, 3], [8, 7.5], [7.2, 7.5], [6.9, 7.1], [6.5, 7.1], [6.2, 6.8], [5.7, 6.8]]
          openings: [[[6.3, 3.5], [7.3, 3.5], [7.3, 4.7], [6.8, 5.3], [6.3, 4.7]]]
  - name: door
    types: [heavy, accessible]
    door: true
    box: [[3.6, 0.03, 0], [5.5, 0.17, 2.2]]
  - name: rampart
    types: [heavy]
    shapes:
      # the space between the two is the Accessible gap
      - extrude: {along: y, from: 0, to: 0.2, outline: [[0, 3], [1.5, 3], [1.5, 3.85], [1.1, 4.2], [0, 4.2]]}
      - extrude:
          along: y
          from: 0
          to: 0.2
          outline: [[2.7, 3], [5.7, 3], [5.7, 4.2], [5.3, 4.2], [5, 3.85], [4.6, 4.2], [3, 4.2], [2.7, 3.85]]
  - name: tower wall
    types: [heavy]
    shapes:
      - extrude:
          along: x
          from: 7.8
          to: 8
          outline: [[0.1, 0], [4.6, 0], [4.6, 1.5], [4.3, 2.3], [3.9, 3], [0.1, 3]]
          openings: [[[1.1, 1.5], [1.4, 2.5]]]
      - extrude:
          along: x
          from: 7.8
          to: 8
          outline: [[0.1, 3], [3.9, 3], [3.9, 3.6], [3.6, 4.2], [2.4, 4.2], [2.4, 6.8], [1.8, 6.8], [1.5, 7.1], [1.1, 7.1], [0.8, 7.5], [0.1, 7.5]]
          openings: [[[0.8, 3.5], [1.8, 3.5], [1.8, 4.7], [1.3, 5.3], [0.8, 4.7]]]
  - name: broken vent
    types: [blocking]
    box: [[7.8, 1.1, 1.5], [8, 1.4, 2.5]]
  - name: side wall
    types: [heavy]
    shapes:
      - extrude: {along: x, from: 0, to: 0.2, outline: [[0.1, 0], [4.6, 0], [4.6, 1.5], [4.3, 2.4], [3.9, 3], [0.1, 3]]}
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[0.1, 3], [3.9, 3], [3.6, 3.1], [3.2, 4.2], [2, 4.2], [1.7, 3.85], [1.2, 4.2], [0.1, 4.2]]
  - name: low tower-side wall
    types: [heavy]
    shapes:
      # in two courses, as a plain lower one is quicker to rule on
      - box: [[7.8, 4.6, 0], [8, 7.9, 1.1]]
      - extrude:
          along: x
          from: 7.8
          to: 8
          outline: [[4.6, 1.1], [7.9, 1.1], [7.9, 1.5], [6.9, 1.5], [6.6, 1.25], [6.1, 1.25], [5.8, 1.5], [4.6, 1.5]]
  - name: low side wall
    types: [heavy]
    shapes:
      - box: [[0, 4.6, 0], [0.2, 7.9, 1.1]]
      - extrude:
          along: x
          from: 0
          to: 0.2
          outline: [[4.6, 1.1], [7.9, 1.1], [7.9, 1.5], [7.2, 1.5], [6.9, 1.25], [6.3, 1.25], [6, 1.5], [4.6, 1.5]]
  - name: low far wall
    types: [heavy]
    shapes:
      - box: [[0, 7.8, 0], [8, 8, 1.1]]
      - extrude:
          along: y
          from: 7.8
          to: 8
          outline: [[0, 1.1], [8, 1.1], [8, 1.5], [7.1, 1.5], [6.8, 1.25], [6.3, 1.25], [6, 1.5], [2.3, 1.5], [2, 1.25], [1.6, 1.25], [1.3, 1.5], [0, 1.5]]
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
      - box: [[6.5, 5.65, 0.48], [7.7, 7.7, 0.6]]
      - box: [[6.62, 5.77, 0], [7.58, 7.58, 0.54]]
      - box: [[6.75, 5.3, 0], [7.45, 5.85, 0.3]]
