# TER-53, TER-57. It runs along x from one grid node to another.
# Its hole is taken to be like the short wall's, to within 4 mm.
format: 1
name: Long wall with a breach point
letter: A1
per_box: 2
units: mm
sizes:
  - {name: height, to: 60}
  - {name: opening height, to: 48, range: [44, 52], parts: [access point, breach wall]}
  - {name: distance from the left node to the breach, along: x, from: 0, to: 33.92, range: [29.9, 37.95]}
  - {name: distance from the right node to the breach, along: x, from: 193.68, to: 62.92, range: [126.74, 134.78]}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 12], shared: true, parts: [left wall, right wall, access point]}
parts:
  - {name: left wall, types: [heavy, wall], colour: 4e5957, box: [[0, -3, 0], [33.92, 3, 60]]}
  - {name: right wall, types: [heavy, wall], colour: 4e5957, box: [[62.92, -3, 0], [193.68, 3, 60]]}
  - name: access point
    when: closed
    types: [heavy, wall]
    colour: 4f7368
    shapes: &frame
      - extrude: {along: y, from: -3, to: 3, outline: [[33.92, 0], [62.92, 0], [62.92, 7], [49.42, 4], [40.42, 4], [33.92, 7]]}
      - extrude: {along: y, from: -3, to: 3, outline: [[33.92, 60], [62.92, 60], [62.92, 44], [49.42, 48], [40.42, 48], [33.92, 44]]}
  - {name: access point, when: open, types: [accessible, insignificant, exposed], colour: 4f7368, shapes: *frame}
  - {name: breach wall, when: closed, types: [heavy, wall], door: true, colour: 4f7368, box: [[33.92, -2, 4], [62.92, 2, 48]]}
