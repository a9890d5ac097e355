# TER-35, TER-41. Its pillars are solid piers across the deck.
format: 1
name: Medium gantry
letter: B
per_box: 4
kind: gantry
units: mm
sizes:
  - {name: deck height, to: 72, range: [66, 75], shared: true}
  - {name: pillar width, along: y, from: 2.34, to: 57.34, centred: true, range: [47, 59.5], shared: true, parts: [pillar 1, pillar 2]}
  - {name: pillar thickness, along: x, from: 3, to: 21, centred: true, range: [13, 24], shared: true, parts: [pillar 1]}
  - {name: pillar thickness, along: x, from: 98.38, to: 116.38, centred: true, parts: [pillar 2]}
parts:
  - {name: deck, types: [vantage, accessible], colour: 7f8b8f, box: [[0, 0, 67], [119.38, 59.69, 72]]}
  - {name: pillar 1, types: [heavy], colour: 80604f, box: [[3, 2.34, 0], [21, 57.34, 67]]}
  - {name: pillar 2, types: [heavy], colour: 80604f, box: [[98.38, 2.34, 0], [116.38, 57.34, 67]]}
