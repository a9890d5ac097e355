format: 1
name: Seen but not seeing
notes: >-
  Only the Lumberghast's spines show over the wall: is that enough? Yes, sight runs from the head
  to any part of the other miniature, so the Trooper sees it, while its own head is too low to see
  the Trooper. Drag the Trooper towards the wall until the spines drop out of sight.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [29, 7.5], facing: 180}
  - {name: Lumberghast, side: Gellerpox, model: gellerpox/lumberghast, at: [22.75, 7.5], facing: 0}
questions:
  - from: Trooper
    to: Lumberghast
    weapon: Lasgun
    expect: {visible: true, cover: true, obscured: false, can_shoot: true}
  - from: Lumberghast
    to: Trooper
    expect: {visible: false}
