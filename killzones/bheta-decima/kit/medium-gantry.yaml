# TER-35, TER-41. The deck's outline is from the layout card. Its height and the pillars are estimates.
format: 1
name: Medium gantry
per_box: 4
kind: gantry
sizes:
  - {name: deck height, to: 3.0, estimated: true}
parts:
  - {name: deck, types: [vantage, accessible], colour: 7f8b8f, box: [[0, 0, 2.85], [4.7, 2.35, 3.0]]}
  - name: pillar 1
    types: [heavy]
    colour: 80604f
    shapes:
      - {cylinder: {from: [1.175, 1.175, 0], to: [1.175, 1.175, 2.85], radius: 0.5}, facets: 8}
      - hull: [[0.825, 0.825, 2.3], [1.525, 0.825, 2.3], [1.525, 1.525, 2.3], [0.825, 1.525, 2.3], [0.375, 0.375, 2.85], [1.975, 0.375, 2.85], [1.975, 1.975, 2.85], [0.375, 1.975, 2.85]]
  - name: pillar 2
    types: [heavy]
    colour: 80604f
    shapes:
      - {cylinder: {from: [3.525, 1.175, 0], to: [3.525, 1.175, 2.85], radius: 0.5}, facets: 8}
      - hull: [[3.175, 0.825, 2.3], [3.875, 0.825, 2.3], [3.875, 1.525, 2.3], [3.175, 1.525, 2.3], [2.725, 0.375, 2.85], [4.325, 0.375, 2.85], [4.325, 1.975, 2.85], [2.725, 1.975, 2.85]]
