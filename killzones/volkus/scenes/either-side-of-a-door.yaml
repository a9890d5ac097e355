format: 1
name: Either side of a door
notes: >-
  A door hides the Trooper and the Mutant from each other: are they in control range? Yes, they
  are within 1" and on Volkus a door doesn't stop control range, so the Trooper can't shoot even
  the Glitchling in the open. Drag the Trooper half an inch back from the door and it can.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [14.25, 7.05], facing: -30}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [15.9, 7.05], facing: 180}
  - {name: Glitchling, side: Gellerpox, model: gellerpox/glitchling, at: [12.8, 3.6], facing: 65}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {visible: false, control_range: true, can_shoot: false}
  - from: Trooper
    to: Glitchling
    weapon: Lasgun
    expect: {valid_target: true, can_shoot: false}
