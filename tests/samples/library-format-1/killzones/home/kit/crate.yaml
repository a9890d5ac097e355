# A terrain piece as format 1 has it. Never edit it: later releases must open it whole.
format: 1
name: crate
units: cm
parts:
  - {types: [light], box: [[0, 0, 0], [2, 4, 2]]}
