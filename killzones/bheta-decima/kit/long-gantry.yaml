# TER-35, TER-41. Its pillars are solid piers across the deck.
format: 1
name: Long gantry
letter: C
per_box: 2
kind: gantry
units: mm
sizes:
  - {name: deck height, to: 72, range: [66, 75], shared: true}
  - {name: pillar width, along: y, from: 2.34, to: 57.34, centred: true, range: [47, 59.5], shared: true, parts: [pillar 1, pillar 2, pillar 3]}
  - {name: pillar thickness, along: x, from: 3, to: 21, centred: true, range: [13, 24], shared: true, parts: [pillar 1]}
  - {name: pillar thickness, along: x, from: 110.38, to: 128.38, centred: true, parts: [pillar 2]}
  - {name: pillar thickness, along: x, from: 217.76, to: 235.76, centred: true, parts: [pillar 3]}
parts:
  - {name: deck, types: [vantage, accessible], colour: 7f8b8f, box: [[0, 0, 67], [238.76, 59.69, 72]]}
  - {name: pillar 1, types: [heavy], colour: 80604f, box: [[3, 2.34, 0], [21, 57.34, 67]]}
  - {name: pillar 2, types: [heavy], colour: 80604f, box: [[110.38, 2.34, 0], [128.38, 57.34, 67]]}
  - {name: pillar 3, types: [heavy], colour: 80604f, box: [[217.76, 2.34, 0], [235.76, 57.34, 67]]}
