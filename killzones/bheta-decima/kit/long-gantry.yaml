# TER-35, TER-41. The deck's outline is from the layout card. Its height and the pillars are estimates.
format: 1
name: Long gantry
per_box: 2
kind: gantry
sizes:
  - {name: deck height, to: 3.0, estimated: true}
parts:
  - {name: deck, types: [vantage, accessible], colour: 7f8b8f, box: [[0, 0, 2.85], [9.4, 2.35, 3.0]]}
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
      - {cylinder: {from: [4.7, 1.175, 0], to: [4.7, 1.175, 2.85], radius: 0.5}, facets: 8}
      - hull: [[4.35, 0.825, 2.3], [5.05, 0.825, 2.3], [5.05, 1.525, 2.3], [4.35, 1.525, 2.3], [3.9, 0.375, 2.85], [5.5, 0.375, 2.85], [5.5, 1.975, 2.85], [3.9, 1.975, 2.85]]
  - name: pillar 3
    types: [heavy]
    colour: 80604f
    shapes:
      - {cylinder: {from: [8.225, 1.175, 0], to: [8.225, 1.175, 2.85], radius: 0.5}, facets: 8}
      - hull: [[7.875, 0.825, 2.3], [8.575, 0.825, 2.3], [8.575, 1.525, 2.3], [7.875, 1.525, 2.3], [7.425, 0.375, 2.85], [9.025, 0.375, 2.85], [9.025, 1.975, 2.85], [7.425, 1.975, 2.85]]
