format: 1
name: Measure the wall
notes: >-
  The Lumberghast's head is just below the top of this ruin: can it see the Trooper? That is too
  close to call, as the wall's height there is only an estimate. Measure your own ruin and type
  its height under Sizes: that settles this dispute, and is kept for later ones.
killzone: volkus/layout-1
operatives:
  - {name: Lumberghast, side: Gellerpox, model: gellerpox/lumberghast, at: [22.75, 7.5], facing: 0}
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [29, 7.5], facing: 180}
questions:
  - {from: Lumberghast, to: Trooper, expect: {visible: false, certain: false}}
