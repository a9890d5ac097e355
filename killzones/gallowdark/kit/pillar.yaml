# TER-53. It stands on a grid node, and is 28 mm over its ribs.
format: 1
name: Pillar
units: mm
sizes:
  - {name: height, to: 60.3}
  - {name: pillar width, along: x, from: -12.5, to: 12.5, centred: true, range: [25, 28], shared: true}
  - {name: pillar width, along: y, from: -12.5, to: 12.5, centred: true}
parts:
  - {types: [heavy, wall], pillar: true, colour: 5d6670, box: [[-12.5, -12.5, 0], [12.5, 12.5, 60.3]]}
