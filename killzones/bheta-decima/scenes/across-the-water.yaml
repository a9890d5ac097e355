format: 1
name: Across the water
notes: >-
  They are in plain sight of each other, on the floor: can the Trooper shoot? No, because 4" or more
  of hazardous area lies between them. Try the other Trooper, who is up on a gantry with no other
  gantry in the way.
killzone: bheta-decima/layout-2
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [2.8, 5], facing: -25}
  - {name: Other Trooper, side: Death Korps, model: death-korps/trooper, at: [9.3, 3.9, 72mm], facing: -70}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [10.6, 1.8], facing: 155}
questions:
  - {from: Trooper, to: Mutant, weapon: Lasgun, expect: {visible: true, valid_target: false}}
  - {from: Other Trooper, to: Mutant, weapon: Lasgun, expect: {valid_target: true, accurate: 1}}
