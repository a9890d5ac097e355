format: 1
name: Round the corner
notes: >-
  The Mutant has a Conceal order, just behind a corner: is it safe? Yes, since the corner of a Wall
  gives Heavy cover. Drag the Trooper towards the near edge: once its base reaches the line of that
  wall it has passed the corner, which then no longer counts.
killzone: gallowdark/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [7.5, 5.4], facing: -20}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [12.8, 3.15], facing: 160, order: conceal}
questions:
  - {from: Trooper, to: Mutant, weapon: Lasgun, expect: {visible: true, cover: true, obscured: false, valid_target: false}}
