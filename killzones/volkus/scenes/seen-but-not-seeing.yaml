format: 1
name: Seen but not seeing
notes: >-
  Only the Lumberghast's arm shows past the corner: is that enough? Yes, sight runs from the head to
  any part of the other miniature, so the Trooper sees it, while its own head is behind the tower.
  Drag the Lumberghast along the wall until the arm drops out of sight.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [12.2, 9], facing: 260}
  - {name: Lumberghast, side: Gellerpox, model: gellerpox/lumberghast, at: [10.3, 1.8], facing: 90}
questions:
  - from: Trooper
    to: Lumberghast
    weapon: Lasgun
    expect: {visible: true, can_shoot: true}
  - from: Lumberghast
    to: Trooper
    expect: {visible: false}
