# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The card's L, M and N are the fire steps, which are parts of the strongholds.
format: 1
name: Volkus, layout 3
board: [30, 22]
surface: volkus
terrain:
  - {piece: volkus/stronghold-a, at: [24, 12], rotate: 90}
  - {piece: volkus/stronghold-b, at: [14, 10], rotate: 180}
  - {piece: volkus/large-ruin-c, at: [10.6, 12]}
  - {piece: volkus/large-ruin-d, at: [22.8, 2], rotate: 90}
  - {piece: volkus/small-ruin-e, at: [21.1, 4.5]}
  - {piece: volkus/small-ruin-f, at: [7.5, 17.7], rotate: 180}
  - {piece: volkus/heavy-rubble-g, at: [10, 13], rotate: 90}
  - {piece: volkus/heavy-rubble-h, at: [19, 7.2], rotate: 90}
  - {piece: volkus/light-rubble-i, at: [11, 4], rotate: 90}  # on the ground, partly under an upper floor
  - {piece: volkus/light-rubble-j, at: [12.7, 19.6], rotate: 90}
  - {piece: volkus/light-rubble-k, at: [18.95, 5]}  # on the ground, partly under an upper floor
# Territories: P1 has x above 15, and P2 has x below it.
drop_zones:
  - {name: P1, area: [[24, 0], [30, 22]]}
  - {name: P2, area: [[0, 0], [6, 22]]}
markers:
  - {name: P1 objective, kind: objective, at: [19, 3.8]}  # under the floor of D
  - {name: P2 objective, kind: objective, at: [11.25, 19.25]}
  - {name: Centre objective, kind: objective, at: [15, 11]}
