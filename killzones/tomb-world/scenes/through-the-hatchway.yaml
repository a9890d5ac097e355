format: 1
name: Through the hatchway
notes: >-
  The hatchway is open and the Mutant is tucked in beside it: is it in cover? Yes, because the wall
  on each side of an opening is an end, and an end within 1" gives cover. Click the frame over the
  opening to close it.
killzone: tomb-world/layout-2
open: [Hatchway 4]
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [8.3, 2.4], facing: 10}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [13.05, 3.2], facing: 190}
questions:
  - {from: Trooper, to: Mutant, weapon: Lasgun, expect: {cover: true, obscured: false, can_shoot: true}}
