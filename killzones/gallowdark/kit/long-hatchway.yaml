# TER-44, TER-45, TER-53, TER-54. It runs along x from one grid node to another.
# Its hatch opens towards +y, and hinges at the near end.
format: 1
name: Long wall with a hatchway
letter: A4
per_box: 2
units: mm
hinge: [26.4, 2]
sizes:
  - {name: height, to: 60}
  - {name: opening height, to: 53, shared: true, parts: [access point, hatch]}
  - {name: opening width, along: x, from: 31.92, to: 64.92, centred: true, shared: true}
  - {name: wall thickness, along: y, from: -3, to: 3, centred: true, range: [6, 14], shared: true, parts: [left wall, right wall, access point]}
  - {name: open hatch's reach from the middle of the wall, along: y, from: 0, to: 23.7, range: [18, 27], shared: true, parts: [hatch, gap under the hatch]}
  - {name: pillar width, along: x, from: 84.34, to: 109.34, centred: true, range: [25, 28], shared: true, parts: [middle pillar]}
  - {name: pillar width, along: y, from: -12.5, to: 12.5, centred: true, parts: [middle pillar]}
parts:
  - {name: left wall, types: [heavy, wall], colour: 7d8791, box: [[0, -3, 0], [31.92, 3, 60]]}
  - {name: right wall, types: [heavy, wall], colour: 7d8791, box: [[64.92, -3, 0], [193.68, 3, 60]]}
  - {name: middle pillar, types: [heavy, wall], pillar: true, colour: 5d6670, box: [[84.34, -12.5, 0], [109.34, 12.5, 60.3]]}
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
      - hull: [[20.4, 12.5, 18], [15.9, 13.7, 6.7], [5, 16.6, 2], [-5.9, 19.6, 6.7], [-10.5, 20.8, 18], [-10.5, 20.8, 37], [-5.9, 19.6, 48.3], [5, 16.6, 53], [15.9, 13.7, 48.3], [20.4, 12.5, 37], [21.2, 15.4, 18], [16.7, 16.6, 6.7], [5.7, 19.5, 2], [-5.2, 22.5, 6.7], [-9.7, 23.7, 18], [-9.7, 23.7, 37], [-5.2, 22.5, 48.3], [5.7, 19.5, 53], [16.7, 16.6, 48.3], [21.2, 15.4, 37]]
      - extrude: {from: 19, to: 37, outline: [[28.4, 2], [24.4, 2], [18.5, 13], [21.2, 15.4]]}
  - name: gap under the hatch
    when: open
    types: [blocking, wall]
    extrude: {to: 2, outline: [[20.4, 12.5], [-10.5, 20.8], [-9.7, 23.7], [21.2, 15.4]]}
