format: 1
name: A close call
notes: >-
  The Mutant has a Conceal order and stands about an inch behind the rubble: is it in cover? Yes,
  but by less than 2 mm, so measure the real table with care. Nudge it away from the rubble with
  the arrow keys, 1 mm at a time, until it can be shot.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [12.1, 11.6], facing: -5}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [17.935, 11], facing: 175, order: conceal}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {visible: true, cover: true, valid_target: false}
