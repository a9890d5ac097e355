# TER-60, TER-63. Its width is from the layout card; its height is an estimate.
format: 1
name: Teleport pad
per_box: 2
kind: teleport pad
sizes:
  - {name: height, to: 0.2, estimated: true}
parts:
  - types: [vantage, insignificant, exposed]
    colour: 3c6f63
    facets: 24
    cylinder: {from: [0, 0, 0], to: [0, 0, 0.2], radius: 1.15}
