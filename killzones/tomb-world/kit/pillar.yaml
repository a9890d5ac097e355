# TER-53. It stands on a grid node, and is narrowest at its foot.
format: 1
name: Pillar
units: mm
sizes:
  - {name: height, to: 60.3}
parts:
  - types: [heavy, wall]
    pillar: true
    colour: 3b4544
    hull: [[-7, -7, 0], [7, -7, 0], [7, 7, 0], [-7, 7, 0], [-13, -13, 33], [13, -13, 33], [13, 13, 33], [-13, 13, 33], [-13, -13, 53], [13, -13, 53], [13, 13, 53], [-13, 13, 53], [-8, -8, 60.3], [8, -8, 60.3], [8, 8, 60.3], [-8, 8, 60.3]]
