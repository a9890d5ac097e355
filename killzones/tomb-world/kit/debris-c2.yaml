# TER-56, TER-63. A solid, steep-sided lump of pillar. The two versions of the cards differ on its outline.
format: 1
name: Debris C2
letter: C2
per_box: 1
sizes:
  - {name: height, to: 1.2, range: [0.8, 1.45]}
  - {name: width, along: x, from: -0.9, to: 0.9, centred: true, range: [1.55, 1.9]}
  - {name: length, along: y, from: -1.2, to: 1.2, centred: true, range: [2.15, 2.5]}
parts:
  - types: [light]
    colour: 7d8273
    hull: [[-0.9, -1.2, 0], [0.9, -1.2, 0], [0.9, 1.2, 0], [-0.9, 1.2, 0], [-0.75, -1.05, 1.05], [0.75, -1.05, 1.1], [-0.75, 1.05, 1.2], [0.75, -0.21, 1.1], [0.07, 1.05, 1.2], [0.75, 1.05, 0.8]]
