# TER-30 to 33. The footprint, door width and floor outlines are from the layout card; the floors'
# heights and the tower's were measured on the plastic. Wall profiles, windows, the gap in the
# rampart and the fire steps' height are estimates.
format: 1
name: Stronghold B
kind: stronghold
parts:
  - name: door wall
    types: [heavy]
    extrude:
      along: y
      from: 0
      to: 0.2
      outline: [[0, 0], [8, 0], [8, 7.5], [7.2, 7.5], [6.9, 7.0], [5.7, 6.8], [5.7, 3.0], [0, 3.0]]
      openings: [[[3.6, 0], [5.5, 2.2]], [[6.3, 3.5], [7.3, 5.3]]]
  - name: door
    types: [heavy, accessible]
    door: true
    box: [[3.6, 0.03, 0], [5.5, 0.17, 2.2]]
  - name: rampart
    types: [heavy]
    shapes:   # the space between the two is the Accessible gap
      - box: [[0, 0, 3.0], [1.5, 0.2, 4.2]]
      - box: [[2.7, 0, 3.0], [5.7, 0.2, 4.2]]
  - name: tower wall
    types: [heavy]
    extrude:
      along: x
      from: 7.8
      to: 8
      outline: [[0.2, 0], [4.6, 0], [4.6, 1.5], [3.9, 3.0], [3.6, 4.2], [2.4, 4.2], [2.4, 6.8], [1.1, 7.0], [0.8, 7.5], [0.2, 7.5]]
      openings: [[[0.8, 3.5], [1.8, 5.3]]]
  - name: side wall
    types: [heavy]
    extrude:
      along: x
      from: 0
      to: 0.2
      outline: [[0.2, 0], [4.6, 0], [4.6, 1.5], [3.9, 3.0], [3.2, 4.2], [0.2, 4.2]]
  - name: low tower-side wall
    types: [heavy]
    box: [[7.8, 4.6, 0], [8, 7.8, 1.5]]
  - name: low side wall
    types: [heavy]
    box: [[0, 4.6, 0], [0.2, 7.8, 1.5]]
  - name: low far wall
    types: [heavy]
    box: [[0, 7.8, 0], [8, 8, 1.5]]
  - name: first floor
    types: [vantage, ceiling]
    extrude:
      from: 2.85
      to: 3.0
      outline: [[0.2, 0.2], [7.8, 0.2], [7.8, 3.9], [6.0, 3.9], [4.8, 2.8], [3.8, 2.8], [1.8, 3.9], [0.2, 3.9]]
  - name: top floor
    types: [vantage, ceiling]
    box: [[5.7, 0.2, 5.85], [7.8, 2.4, 6.0]]
  - name: wide fire step
    types: [vantage, insignificant, exposed]
    box: [[0.3, 4.3, 0], [2.1, 7.7, 0.6]]
  - name: narrow fire step
    types: [vantage, insignificant, exposed]
    box: [[6.5, 5.3, 0], [7.7, 7.7, 0.6]]
