format: 1
name: The shooter's point
notes: >-
  The end of a wall juts in between the two bases: is the Mutant obscured? No, the shooter picks
  the point of its base that the targeting lines start from, and from the Trooper's left side they
  all miss the wall. Drag that point round to its right side and see them cross it.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [20.9, 7.6], facing: 90}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [20.95, 12.4], facing: 270}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {cover: false, obscured: false, can_shoot: true}
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    point: 0
    expect: {cover: false, obscured: true, can_shoot: true}
