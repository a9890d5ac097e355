format: 1
name: Two readings of cover
notes: >-
  The Mutant has a Conceal order and is within 1" of the rubble, but the targeting lines cross
  only its far corner: is that cover? Not as the rule is usually read, with the 1" measured to the
  spot that is crossed. Some players measure to any of the crossed part: change that reading and
  the Mutant can't be shot.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [11.9, 10.6], facing: 30}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [16.3, 13.1], facing: 210, order: conceal}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {cover: false, obscured: false, can_shoot: true}
