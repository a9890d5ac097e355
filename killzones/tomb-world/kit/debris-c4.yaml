# TER-56, TER-63. A solid, steep-sided lump of pillar. The two versions of the cards differ on its outline.
format: 1
name: Debris C4
letter: C4
per_box: 1
sizes:
  - {name: height, to: 1.2, range: [0.8, 1.45]}
  - {name: width, along: x, from: -0.85, to: 0.85, centred: true, range: [1.45, 1.8]}
  - {name: length, along: y, from: -0.85, to: 0.85, centred: true, range: [1.45, 1.8]}
parts:
  - types: [light]
    colour: 7d8273
    hull: [[-0.85, -0.85, 0], [0.85, -0.85, 0], [0.85, 0.85, 0], [-0.85, 0.85, 0], [0.7, -0.7, 1.2], [0.7, 0.7, 1.2], [-0.7, 0.7, 1.05], [-0.7, 0.14, 1.05], [-0.07, -0.7, 1.2], [-0.7, -0.7, 0.8]]
