# TER-30 to 33. The walls, door width and floor outline are from the layout card; the floor's
# height was measured on the plastic. The rampart, windows and viewing slit are estimates.
format: 1
name: Large ruin C
kind: large ruin
level: {height: 3.5, counts_as: 3.0}
parts:
  - name: door wall
    types: [heavy]
    extrude:
      along: y
      from: 6.3
      to: 6.5
      outline: [[0, 0], [4.4, 0], [4.4, 3.5], [0.5, 3.5], [0, 2.7]]
      openings: [[[2.15, 0], [4.0, 2.2]], [[0.65, 1.0], [1.65, 2.5]]]
  - name: door
    types: [heavy, accessible]
    door: true
    extrude: {along: y, from: 6.33, to: 6.47, outline: [[2.15, 0], [4.0, 2.2]], openings: [[[2.65, 1.15], [3.5, 1.35]]]}
  - name: viewing slit
    types: [blocking]
    door: true
    box: [[2.65, 6.33, 1.15], [3.5, 6.47, 1.35]]
  - name: window by the door
    types: [barred, heavy]
    box: [[0.65, 6.35, 1.0], [1.65, 6.45, 2.5]]
  - name: long wall   # its first window is broken: a plain opening
    types: [heavy]
    extrude:
      along: x
      from: 4.2
      to: 4.4
      outline: [[0, 0], [6.3, 0], [6.3, 3.5], [0.4, 3.5], [0, 2.8]]
      openings: [[[0.9, 1.0], [1.9, 2.5]], [[2.7, 1.0], [3.7, 2.5]], [[4.5, 1.0], [5.5, 2.5]]]
  - name: middle window
    types: [barred, heavy]
    box: [[4.25, 2.7, 1.0], [4.35, 3.7, 2.5]]
  - name: corner window
    types: [barred, heavy]
    box: [[4.25, 4.5, 1.0], [4.35, 5.5, 2.5]]
  - name: upper floor
    types: [vantage, ceiling]
    extrude:
      from: 3.35
      to: 3.5
      outline: [[0.8, 6.3], [1.0, 5.0], [0.3, 2.0], [0.5, 0.5], [4.2, 0.5], [4.2, 6.3]]
  - name: rampart
    types: [light]
    shapes:
      - extrude: {along: y, from: 6.3, to: 6.5, outline: [[0.8, 3.5], [4.4, 3.5], [4.4, 4.5], [1.4, 4.5]]}
      - extrude: {along: x, from: 4.2, to: 4.4, outline: [[0.5, 3.5], [6.3, 3.5], [6.3, 4.5], [1.1, 4.5]]}
