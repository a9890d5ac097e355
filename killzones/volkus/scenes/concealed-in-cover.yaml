format: 1
name: Concealed in cover
notes: >-
  Half of the Mutant sticks out past the wall, so can the Trooper shoot it? No, the wall is
  between their bases and within 1" of the Mutant, and a Conceal order in cover is not a valid
  target. Give the Mutant an Engage order, or drag the Trooper to within 2" of it, where cover
  stops counting.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [2, 20.1], facing: -5}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [6.9, 19.65], facing: 175, order: conceal}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {visible: true, cover: true, obscured: false, valid_target: false}
