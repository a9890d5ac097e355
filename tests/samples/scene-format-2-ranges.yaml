format: 2
units: mm
terrain:
  - {piece: piece-format-1-ranges.yaml, at: [300, 200]}
operatives:
  - {name: A, side: red, model: death-korps/trooper, at: [300, 140]}
  - {name: B, side: blue, model: death-korps/trooper, at: [300, 260]}
questions:
  - {from: A, to: B, expect: {certain: false}}
