format: 1
name: Blast round a corner
notes: >-
  The Mutant throws a grenade with Blast 2" at the Trooper: is the Second trooper hit too? Yes, it
  is within 2" of the Trooper and visible to it, so neither its Conceal order nor being hidden
  from the Mutant helps. Drag it further along the wall until it drops off the list of secondary
  targets.
killzone: volkus/layout-1
operatives:
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [13.6, 6.4], facing: 246}
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [11.7, 2.1], facing: 66}
  - {name: Second trooper, side: Death Korps, model: death-korps/trooper, at: [9.4, 2.1], facing: 0, order: conceal}
questions:
  - from: Mutant
    to: Trooper
    weapon: Frag grenade
    expect: {cover: false, obscured: false, can_shoot: true}
  - from: Mutant
    to: Second trooper
    weapon: Frag grenade
    expect: {visible: false}
