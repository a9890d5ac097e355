format: 1
name: Cover or obscured
notes: >-
  The near side of this Heavy rubble is within 1" of the Fleshscreamer and its far side is not:
  does it get both cover and obscured? No, one terrain feature gives only one of them, and the
  defender picks. Drag the Fleshscreamer an inch back from the rubble and only obscured is left.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [14.6, 13], facing: -8}
  - {name: Fleshscreamer, side: Gellerpox, model: gellerpox/fleshscreamer, at: [21.2, 12.1], facing: 172}
questions:
  - from: Trooper
    to: Fleshscreamer
    weapon: Lasgun
    expect: {defender_picks: true, can_shoot: true}
