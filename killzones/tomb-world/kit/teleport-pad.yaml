# TER-60, TER-63.
format: 1
name: Teleport pad
per_box: 2
kind: teleport pad
units: mm
sizes:
  - {name: height, to: 8, range: [6, 10]}
parts:
  - types: [vantage, insignificant, exposed]
    colour: 3c6f63
    facets: 24
    cylinder: {from: [0, 0, 0], to: [0, 0, 8], radius: [29, 26]}
