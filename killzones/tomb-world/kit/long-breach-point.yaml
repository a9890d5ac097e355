# TER-57, TER-53. The length, thickness and the access point's width are from the layout card.
# The height is an estimate. So is the opening's.
format: 1
name: Long wall with a breach point
per_box: 2
sizes:
  - {name: height, to: 2.36, estimated: true}
  - {name: opening height, to: 2.0, estimated: true, parts: [access point, breach wall]}
parts:
  - {name: left wall, types: [heavy, wall], colour: 4e5957, box: [[0, -0.185, 0], [0.9062, 0.185, 2.36]]}
  - {name: right wall, types: [heavy, wall], colour: 4e5957, box: [[2.9062, -0.185, 0], [7.625, 0.185, 2.36]]}
  - name: access point
    when: closed
    types: [heavy, wall]
    colour: 4f7368
    box: &lintel [[0.9062, -0.185, 2], [2.9062, 0.185, 2.36]]
  - name: access point
    when: open
    types: [accessible, insignificant, exposed]
    colour: 4f7368
    box: *lintel
  - name: breach wall
    when: closed
    types: [heavy, wall]
    door: true
    colour: 4f7368
    box: [[0.9062, -0.1, 0], [2.9062, 0.1, 2]]
