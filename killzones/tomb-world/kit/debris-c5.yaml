# TER-56, TER-63. A solid, steep-sided lump of pillar. The two versions of the cards differ on its outline.
format: 1
name: Debris C5
letter: C5
per_box: 1
sizes:
  - {name: height, to: 1.2, range: [0.8, 1.45]}
  - {name: width, along: x, from: -0.8, to: 0.8, centred: true, range: [1.35, 1.7]}
  - {name: length, along: y, from: -0.8, to: 0.8, centred: true, range: [1.35, 1.7]}
parts:
  - types: [light]
    colour: 7d8273
    hull: [[-0.8, -0.8, 0], [0.8, -0.8, 0], [0.8, 0.8, 0], [-0.8, 0.8, 0], [-0.65, -0.65, 1.2], [0.65, 0.65, 1.05], [-0.65, 0.65, 1.1], [-0.13, -0.65, 1.2], [0.65, -0.06, 1.05], [0.65, -0.65, 0.8]]
