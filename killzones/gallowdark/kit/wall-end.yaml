# TER-53. It closes a wall that runs along x, on a grid node. Its size is that of the card's mark.
format: 1
name: Wall end
units: mm
sizes:
  - {name: height, to: 60.3}
  - {name: length, along: x, from: -8.25, to: 8.25, centred: true, range: [8, 25]}
  - {name: width, along: y, from: -14, to: 14, centred: true, range: [24, 30]}
parts:
  - {types: [heavy, wall], pillar: true, colour: 5d6670, box: [[-8.25, -14, 0], [8.25, 14, 60.3]]}
