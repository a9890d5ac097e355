# TER-44, TER-45, TER-53, TER-54. It runs along x from one grid node to another.
# B2 or B3. Its hatch opens towards +y, and hinges at the far end.
format: 1
name: Short wall with a hatchway
per_box: 6
units: mm
hinge: [70.4, 2]
sizes:
  - {name: height, to: 60}
  - {name: opening height, to: 53, shared: true, parts: [access point, hatch]}
  - {name: opening width, along: x, from: 31.92, to: 64.92, centred: true, shared: true}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 14], shared: true, parts: [left wall, right wall, access point]}
  - {name: open hatch's reach from the middle of the wall, along: y, from: 0, to: 23.7, range: [18, 27], shared: true, parts: [hatch, gap under the hatch]}
parts:
  - {name: left wall, types: [heavy, wall], colour: 7d8791, box: [[0, -3, 0], [31.92, 3, 60]]}
  - {name: right wall, types: [heavy, wall], colour: 7d8791, box: [[64.92, -3, 0], [96.84, 3, 60]]}
  - name: access point
    when: closed
    types: [heavy, wall]
    colour: 6b5750
    extrude: &frame
      along: y
      from: -3
      to: 3
      outline: [[31.92, 0], [64.92, 60]]
      openings:
        - &hole [[64.42, 37], [62.28, 45], [56.42, 50.86], [48.42, 53], [40.42, 50.86], [34.56, 45], [32.42, 37], [32.42, 21], [34.56, 13], [40.42, 7.14], [48.42, 5], [56.42, 7.14], [62.28, 13], [64.42, 21]]
  - {name: access point, when: open, types: [accessible, insignificant, exposed], colour: 6b5750, extrude: *frame}
  - name: hatch
    when: closed
    types: [heavy, wall]
    door: true
    colour: 8a6450
    extrude: {along: y, from: -2, to: 2, outline: *hole}
  - name: hatch   # folded back 165 degrees, on an arm that carries it clear of the pillar
    when: open
    types: [heavy, wall]
    door: true
    colour: 8a6450
    shapes:
      - hull: [[76.4, 12.5, 18], [81, 13.7, 6.7], [91.9, 16.6, 2], [102.8, 19.6, 6.7], [107.3, 20.8, 18], [107.3, 20.8, 37], [102.8, 19.6, 48.3], [91.9, 16.6, 53], [81, 13.7, 48.3], [76.4, 12.5, 37], [75.6, 15.4, 18], [80.2, 16.6, 6.7], [91.1, 19.5, 2], [102, 22.5, 6.7], [106.6, 23.7, 18], [106.6, 23.7, 37], [102, 22.5, 48.3], [91.1, 19.5, 53], [80.2, 16.6, 48.3], [75.6, 15.4, 37]]
      - extrude: {from: 19, to: 37, outline: [[68.4, 2], [72.4, 2], [78.4, 13], [75.6, 15.4]]}
  - name: gap under the hatch
    when: open
    types: [blocking, wall]
    extrude: {to: 2, outline: [[76.4, 12.5], [107.3, 20.8], [106.6, 23.7], [75.6, 15.4]]}
