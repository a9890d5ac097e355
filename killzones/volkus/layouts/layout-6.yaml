# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The card's L, M and N are the fire steps, which are parts of the strongholds.
format: 1
name: Volkus, layout 6
board: [30, 22]
surface: volkus
terrain:
  - {piece: volkus/stronghold-a, at: [10, 13], rotate: 180}
  - {piece: volkus/stronghold-b, at: [20, 11], rotate: 270}
  - {piece: volkus/large-ruin-c, at: [12.6, 7.5]}
  - {piece: volkus/large-ruin-d, at: [21.2, 19], rotate: 270}
  - {piece: volkus/small-ruin-e, at: [10.5, 16.1], rotate: 90}
  - {piece: volkus/small-ruin-f, at: [9.3, 4.5], rotate: 270}
  - {piece: volkus/heavy-rubble-g, at: [20, 14]}
  - {piece: volkus/heavy-rubble-h, at: [13.95, 18]}
  - {piece: volkus/light-rubble-i, at: [14, 7.5], rotate: 90}  # on the ground, partly under an upper floor
  - {piece: volkus/light-rubble-j, at: [2, 3]}
  - {piece: volkus/light-rubble-k, at: [4.45, 9]}  # on the ground, partly under an upper floor
# Territories: P1 has y above 11, and P2 has y below it.
drop_zones:
  - {name: P1, area: [[0, 19], [30, 22]]}
  - {name: P2, area: [[0, 0], [30, 3]]}
markers:
  - {name: P1 objective, kind: objective, at: [23.8, 13.8]}
  - {name: P2 objective, kind: objective, at: [7, 8.2]}  # under the floor of A
  - {name: Centre objective, kind: objective, at: [15, 11]}  # under the floor of C
