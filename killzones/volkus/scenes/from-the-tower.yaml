format: 1
name: From the tower
notes: >-
  What does the Trooper gain by shooting from the top floor? Accurate 2, as it is on Vantage and
  the Mutant has an Engage order and is at least 4" lower; from 2" up, the Second trooper gets
  Accurate 1. Give the Mutant a Conceal order and both lose it.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [9.5, 4.8, 6], facing: 102}
  - {name: Second trooper, side: Death Korps, model: death-korps/trooper, at: [4.4, 6.3, 3], facing: 68}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [7.5, 14.2], facing: 280}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {cover: false, obscured: false, can_shoot: true, accurate: 2}
  - from: Second trooper
    to: Mutant
    weapon: Lasgun
    expect: {cover: false, obscured: false, can_shoot: true, accurate: 1}
