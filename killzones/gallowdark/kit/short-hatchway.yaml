# TER-44, TER-45, TER-53. The length, thickness and the access point's width are from the layout card.
# The height was measured on the plastic. The opening's height and the hatch's swing are estimates.
format: 1
name: Short wall with a hatchway
per_box: 6
sizes:
  - {name: height, to: 2.36}
  - {name: opening height, to: 2.0, estimated: true, parts: [access point, hatch]}
parts:
  - {name: left wall, types: [heavy, wall], colour: 7d8791, box: [[0, -0.185, 0], [0.9062, 0.185, 2.36]]}
  - {name: right wall, types: [heavy, wall], colour: 7d8791, box: [[2.9062, -0.185, 0], [3.8125, 0.185, 2.36]]}
  - name: access point
    when: closed
    types: [heavy, wall]
    colour: 7a5f55
    box: &lintel [[0.9062, -0.185, 2], [2.9062, 0.185, 2.36]]
  - name: access point
    when: open
    types: [accessible, insignificant, exposed]
    colour: 7a5f55
    box: *lintel
  - name: hatch
    when: closed
    types: [heavy, wall]
    door: true
    colour: 7a5f55
    box: [[0.9062, -0.1, 0], [2.9062, 0.1, 2]]
  - name: hatch
    when: open
    types: [heavy, wall]
    door: true
    colour: 7a5f55
    extrude: {from: 0.12, to: 2.0, outline: &swung [[0.9062, 0.185], [-0.241, 1.823], [-0.372, 1.732], [0.775, 0.093]]}
  - name: gap under the hatch
    when: open
    types: [blocking, wall]
    extrude: {to: 0.12, outline: *swung}
