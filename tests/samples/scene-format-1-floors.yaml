format: 1
name: On the gantries
killzone: bheta-decima/layout-2
terrain:
- piece: tomb-world/teleport-pad
  at: [2, 11]
operatives:
- name: Deck
  side: red
  model: death-korps/trooper
  at: [9, 4.2, 3]
  facing: 45
- name: Roof
  side: blue
  model: gellerpox/mutant
  at: [14, 9.6, 3]
  facing: 225
- name: Pad
  side: red
  model: death-korps/trooper
  at: [2, 11, 0.2]
- name: Ground
  side: blue
  model: gellerpox/mutant
  at: [15, 20]
markers:
- name: Mine
  kind: mine
  at: [20.2, 17.8, 3]
questions:
- {from: Roof, to: Deck}
