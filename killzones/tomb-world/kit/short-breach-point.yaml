# TER-53, TER-57. It runs along x from one grid node to another.
# Its hole is 4 mm off centre, and the cards do not show which way.
format: 1
name: Short wall with a breach point
letter: B2
per_box: 2
units: mm
sizes:
  - {name: height, to: 60}
  - {name: opening height, to: 48, parts: [access point, breach wall]}
  - {name: distance from the left node to the breach, along: x, from: 0, to: 29.92, range: [29.9, 37.95]}
  - {name: distance from the right node to the breach, along: x, from: 96.84, to: 58.92, range: [29.9, 37.94]}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 12], shared: true, parts: [left wall, right wall, access point]}
parts:
  - {name: left wall, types: [heavy, wall], colour: 4e5957, box: [[0, -3, 0], [29.92, 3, 60]]}
  - {name: right wall, types: [heavy, wall], colour: 4e5957, box: [[58.92, -3, 0], [96.84, 3, 60]]}
  - name: access point
    when: closed
    types: [heavy, wall]
    colour: 4f7368
    shapes: &frame
      - extrude: {along: y, from: -3, to: 3, outline: [[29.92, 0], [58.92, 0], [58.92, 7], [49.42, 4], [40.42, 4], [29.92, 7]]}
      - extrude: {along: y, from: -3, to: 3, outline: [[29.92, 60], [58.92, 60], [58.92, 44], [49.42, 48], [40.42, 48], [29.92, 44]]}
  - {name: access point, when: open, types: [accessible, insignificant, exposed], colour: 4f7368, shapes: *frame}
  - {name: breach wall, when: closed, types: [heavy, wall], door: true, colour: 4f7368, box: [[29.92, -2, 4], [58.92, 2, 48]]}
