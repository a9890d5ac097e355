format: 1
name: Hatches, hazards and measured sizes
killzone: tomb-world/layout-2
open: [Hatchway 4]
measured:
  tomb-world/sarcophagus: {height: 34mm}
hazards:
  - {area: [[1, 6.5], [11, 6.5], [11, 11], [1, 11]]}
operatives:
  - {name: A, side: red, model: any-team/human, at: [9, 2.41]}
  - {name: B, side: blue, model: any-team/human, at: [14, 2.41], facing: 180}
  - {name: C, side: blue, model: any-team/human, at: [2, 12], facing: 270}
markers:
  - {kind: mine, at: [20, 2]}
questions:
  - {from: A, to: B, expect: {valid_target: true}}
  - {from: A, to: C, expect: {valid_target: false}}
