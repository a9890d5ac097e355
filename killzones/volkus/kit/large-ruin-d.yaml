# TER-30 to 33. The walls, door width and floor outline are from the layout card; the floor's
# height was measured on the plastic. The rampart, windows and viewing slit are estimates.
format: 1
name: Large ruin D
kind: large ruin
level: {height: 3.5, counts_as: 3.0}
parts:
  - name: door wall
    types: [heavy]
    extrude:
      along: x
      from: 0
      to: 0.2
      outline: [[0, 0], [5.8, 0], [5.8, 3.5], [0, 3.5]]
      openings: [[[3.1, 0], [5.0, 2.2]], [[1.1, 1.0], [2.1, 2.5]]]
  - name: door
    types: [heavy, accessible]
    door: true
    extrude: {along: x, from: 0.03, to: 0.17, outline: [[3.1, 0], [5.0, 2.2]], openings: [[[3.6, 1.15], [4.5, 1.35]]]}
  - name: viewing slit
    types: [blocking]
    door: true
    box: [[0.03, 3.6, 1.15], [0.17, 4.5, 1.35]]
  - name: window by the door
    types: [barred, heavy]
    box: [[0.05, 1.1, 1.0], [0.15, 2.1, 2.5]]
  - name: short wall   # its outer window is broken: a plain opening
    types: [heavy]
    extrude:
      along: y
      from: 5.6
      to: 5.8
      outline: [[0.2, 0], [3.8, 0], [3.8, 2.8], [3.4, 3.5], [0.2, 3.5]]
      openings: [[[0.7, 1.0], [1.7, 2.5]], [[2.2, 1.0], [3.2, 2.5]]]
  - name: corner window
    types: [barred, heavy]
    box: [[0.7, 5.65, 1.0], [1.7, 5.75, 2.5]]
  - name: upper floor
    types: [vantage, ceiling]
    extrude:
      from: 3.35
      to: 3.5
      outline: [[0.2, 0], [1.0, 0.7], [0.8, 1.4], [2.1, 2.3], [3.4, 2.2], [3.4, 5.6], [0.2, 5.6]]
  - name: rampart
    types: [light]
    shapes:
      - extrude: {along: x, from: 0, to: 0.2, outline: [[0.3, 3.5], [5.8, 3.5], [5.8, 4.5], [1.0, 4.5]]}
      - extrude: {along: y, from: 5.6, to: 5.8, outline: [[0.2, 3.5], [3.3, 3.5], [2.7, 4.5], [0.2, 4.5]]}
