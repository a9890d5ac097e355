# TER-56, TER-63. A solid, steep-sided lump of pillar. The two versions of the cards differ on its outline.
format: 1
name: Debris C3
letter: C3
per_box: 1
sizes:
  - {name: height, to: 1.2, range: [0.8, 1.45]}
  - {name: width, along: x, from: -0.9, to: 0.9, centred: true, range: [1.55, 1.9]}
  - {name: length, along: y, from: -0.9, to: 0.9, centred: true, range: [1.55, 1.9]}
parts:
  - types: [light]
    colour: 7d8273
    hull: [[-0.9, -0.9, 0], [0.9, -0.9, 0], [0.9, 0.9, 0], [-0.9, 0.9, 0], [-0.75, -0.75, 1.2], [0.75, -0.75, 1.1], [0.75, 0.75, 1.05], [0.15, 0.75, 1.05], [-0.75, 0.07, 1.2], [-0.75, 0.75, 0.8]]
