# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The card's L, M and N are the fire steps, which are parts of the strongholds.
format: 1
name: Volkus, layout 5
board: [30, 22]
surface: volkus
terrain:
  - {piece: volkus/stronghold-a, at: [14, 8], rotate: 270}
  - {piece: volkus/stronghold-b, at: [7, 14]}
  - {piece: volkus/large-ruin-c, at: [3, 5.5]}
  - {piece: volkus/large-ruin-d, at: [28, 10], rotate: 90}
  - {piece: volkus/small-ruin-e, at: [25.95, 16.1], rotate: 90}
  - {piece: volkus/small-ruin-f, at: [23, 4.5], rotate: 270}
  - {piece: volkus/heavy-rubble-g, at: [6, 3]}
  - {piece: volkus/heavy-rubble-h, at: [11.2, 10]}
  - {piece: volkus/light-rubble-i, at: [19, 11], rotate: 90}
  - {piece: volkus/light-rubble-j, at: [2, 8.25]}  # on the ground, partly under an upper floor
  - {piece: volkus/light-rubble-k, at: [3, 18.2]}
# Territories: P1 has y above 11, and P2 has y below it.
drop_zones:
  - {name: P1, area: [[0, 19], [30, 22]]}
  - {name: P2, area: [[0, 0], [30, 3]]}
markers:
  - {name: P1 objective, kind: objective, at: [25.25, 13.75]}
  - {name: P2 objective, kind: objective, at: [5.2, 8]}  # under the floor of C
  - {name: Centre objective, kind: objective, at: [15, 11]}
