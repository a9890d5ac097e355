format: 1
name: Obscured by a wall
notes: >-
  The Mutant has a Conceal order, and the end of a wall is halfway between it and the Trooper: is
  it safe? No, Heavy terrain more than 1" from both gives no cover and only obscures, which costs
  the Trooper one success and its criticals. Drag the Trooper to within 1" of the wall's end and
  the Mutant is no longer obscured.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [27.8, 4.5], facing: 180}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [20.9, 4.6], facing: 0, order: conceal}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {cover: false, obscured: true, can_shoot: true, cover_save: none}
