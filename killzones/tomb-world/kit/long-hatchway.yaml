# TER-44, TER-45, TER-53. It runs along x from one grid node to another.
format: 1
name: Long wall with a hatchway
per_box: 4
units: mm
sizes:
  - {name: height, to: 60}
  - {name: opening height, to: 51, parts: [access point, hatch]}
  - {name: opening width, along: x, from: 33.92, to: 62.92, centred: true, shared: true}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 12], shared: true, parts: [left wall, right wall, access point]}
parts:
  - {name: left wall, types: [heavy, wall], colour: 4e5957, box: [[0, -3, 0], [33.92, 3, 60]]}
  - {name: right wall, types: [heavy, wall], colour: 4e5957, box: [[62.92, -3, 0], [193.68, 3, 60]]}
  - name: middle pillar
    types: [heavy, wall]
    pillar: true
    colour: 3b4544
    hull: [[89.84, -7, 0], [103.84, -7, 0], [103.84, 7, 0], [89.84, 7, 0], [83.84, -13, 33], [109.84, -13, 33], [109.84, 13, 33], [83.84, 13, 33], [83.84, -13, 53], [109.84, -13, 53], [109.84, 13, 53], [83.84, 13, 53], [88.84, -8, 60.3], [104.84, -8, 60.3], [104.84, 8, 60.3], [88.84, 8, 60.3]]
  - name: access point
    when: closed
    types: [heavy, wall]
    colour: 5f6455
    extrude: &frame
      along: y
      from: -3
      to: 3
      outline: [[33.92, 0], [62.92, 60]]
      openings:
        - &hole [[61.42, 4], [61.42, 34], [58.92, 34], [56.42, 51], [40.42, 51], [37.92, 34], [35.42, 34], [35.42, 4]]
  - {name: access point, when: open, types: [accessible, insignificant, exposed], colour: 5f6455, extrude: *frame}
  - name: hatch
    when: closed
    types: [heavy, wall]
    door: true
    colour: 8f8a62
    extrude: {along: y, from: -2, to: 2, outline: *hole}
