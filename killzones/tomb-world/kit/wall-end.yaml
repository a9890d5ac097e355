# TER-53. It closes a wall that runs along x, on a grid node. The cards draw it as large as a
# pillar, and it is taken to have a pillar's shape.
format: 1
name: Wall end
units: mm
sizes:
  - {name: height, to: 60.3}
  - {name: length, along: x, from: -13, to: 13, centred: true, range: [12, 30]}
  - {name: width, along: y, from: -13, to: 13, centred: true, range: [20, 30]}
parts:
  - types: [heavy, wall]
    pillar: true
    colour: 3b4544
    hull: [[-7, -7, 0], [7, -7, 0], [7, 7, 0], [-7, 7, 0], [-13, -13, 33], [13, -13, 33], [13, 13, 33], [-13, 13, 33], [-13, -13, 53], [13, -13, 53], [13, 13, 53], [-13, 13, 53], [-8, -8, 60.3], [8, -8, 60.3], [8, 8, 60.3], [-8, 8, 60.3]]
