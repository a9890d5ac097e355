# TER-35, TER-41. Its pillar is a solid pier across the deck.
format: 1
name: Short gantry
letter: A
per_box: 2
kind: gantry
units: mm
sizes:
  - {name: deck height, to: 72, range: [66, 75], shared: true}
  - {name: pillar width, along: y, from: 2.34, to: 57.34, centred: true, range: [47, 59.5], shared: true, parts: [pillar]}
  - {name: pillar thickness, along: x, from: 20.84, to: 38.84, centred: true, range: [13, 24], shared: true, parts: [pillar]}
parts:
  - {name: deck, types: [vantage, accessible], colour: 7f8b8f, box: [[0, 0, 67], [59.69, 59.69, 72]]}
  - {name: pillar, types: [heavy], colour: 80604f, box: [[20.84, 2.34, 0], [38.84, 57.34, 67]]}
