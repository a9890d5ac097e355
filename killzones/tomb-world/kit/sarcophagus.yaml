# TER-56, TER-63. An eight-sided plinth, whose outline is from the layout card, and a stepped coffin.
format: 1
name: Sarcophagus
letter: C1
per_box: 1
sizes:
  - {name: height, to: 1.2, range: [0.9, 1.45]}
  - {name: plinth height, from: 0, to: 0.3, range: [0.2, 0.55]}
  - {name: coffin width, along: x, from: -0.9, to: 0.9, centred: true, range: [1.3, 2.2], above: 0.3}
  - {name: coffin length, along: y, from: -1.35, to: 1.35, centred: true, range: [2.2, 3.0], above: 0.3}
parts:
  - types: [light]
    colour: 74796c
    shapes:
      - extrude: {to: 0.3, outline: [[0.65, -1.6], [1.25, -1], [1.25, 1], [0.65, 1.6], [-0.65, 1.6], [-1.25, 1], [-1.25, -1], [-0.65, -1.6]]}
      - hull: [[-0.54, -1.35, 0.3], [0.54, -1.35, 0.3], [0.9, 0.61, 0.3], [0.54, 1.35, 0.3], [-0.54, 1.35, 0.3], [-0.9, 0.61, 0.3], [-0.54, -1.35, 0.7], [0.54, -1.35, 0.7], [0.9, 0.61, 0.7], [0.54, 1.35, 0.7], [-0.54, 1.35, 0.7], [-0.9, 0.61, 0.7]]
      - hull: [[-0.45, -1.25, 0.7], [0.45, -1.25, 0.7], [0.75, 0.56, 0.7], [0.45, 1.25, 0.7], [-0.45, 1.25, 0.7], [-0.75, 0.56, 0.7], [-0.39, -1.15, 1.2], [0.39, -1.15, 1.2], [0.65, 0.52, 1.2], [0.39, 1.15, 1.2], [-0.39, 1.15, 1.2], [-0.65, 0.52, 1.2]]
