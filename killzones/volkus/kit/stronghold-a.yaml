# TER-30 to 33. The footprint, door width and floor outline are from the layout card; the floor's
# height and the gable's were measured on the plastic. Wall profiles, windows, the vent, the
# barrels and the fire step's height are estimates.
format: 1
name: Stronghold A
kind: stronghold
parts:
  - name: door wall
    types: [heavy]
    extrude:
      along: x
      from: 0
      to: 0.2
      outline: [[0, 0], [6, 0], [6, 5.9], [4.1, 5.6], [3.5, 4.4], [2.7, 4.0], [1.8, 3.0], [0, 3.0]]
      openings: [[[3.5, 0], [5.3, 2.2]], [[4.4, 3.5], [5.4, 5.3]]]
  - name: door
    types: [heavy, accessible]
    door: true
    box: [[0.03, 3.5, 0], [0.17, 5.3, 2.2]]
  - name: gable wall
    types: [heavy]
    extrude:
      along: y
      from: 5.8
      to: 6
      outline: [[0.2, 0], [8, 0], [8, 2.0], [6.6, 2.0], [5.6, 3.0], [4.4, 3.0], [3.6, 3.9], [2.7, 4.4], [2.1, 5.6], [0.2, 5.9]]
      openings: [[[0.7, 3.5], [1.7, 5.3]], [[3.6, 0.9], [4.6, 1.6]]]
  - name: broken vent
    types: [blocking]
    box: [[3.6, 5.8, 0.9], [4.6, 6, 1.6]]
  - name: long broken wall
    types: [heavy]
    extrude:
      along: y
      from: 0
      to: 0.2
      outline: [[0.2, 0], [8, 0], [8, 2.0], [2.2, 2.0], [1.2, 2.8], [0.2, 2.8]]
  - name: short broken wall
    types: [heavy]
    box: [[7.8, 0.2, 0], [8, 5.8, 2.0]]
  - name: upper floor
    types: [vantage, ceiling]
    extrude:
      from: 2.85
      to: 3.0
      outline: [[0.2, 0.2], [2.5, 0.2], [2.5, 1.1], [3.4, 2.0], [3.4, 3.2], [4.4, 4.2], [5.0, 4.2], [5.6, 4.7], [5.6, 5.8], [0.2, 5.8]]
  - name: small ramparts
    types: [insignificant, exposed]
    shapes:
      - extrude: {along: y, from: 0.2, to: 0.32, outline: [[0.2, 3.0], [1.7, 3.0], [1.3, 3.25], [0.2, 3.4]]}
      - extrude: {along: x, from: 0.04, to: 0.2, outline: [[0.2, 3.0], [1.3, 3.0], [0.9, 3.25], [0.2, 3.4]]}
  - name: barrels
    types: [heavy, blocking]
    colour: 8a4b32
    shapes:
      - {cylinder: {from: [1.5, 5.45, 0], to: [1.5, 5.45, 1.2], radius: 0.35}, facets: 16}
      - {cylinder: {from: [2.2, 5.45, 0], to: [2.2, 5.45, 1.2], radius: 0.35}, facets: 16}
      - {cylinder: {from: [2.9, 5.45, 0], to: [2.9, 5.45, 1.2], radius: 0.35}, facets: 16}
  - name: fire step
    types: [vantage, insignificant, exposed]
    box: [[6.1, 3.2, 0], [7.7, 5.7, 0.75]]
