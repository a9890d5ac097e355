# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The card's L, M and N are the fire steps, which are parts of the strongholds.
format: 1
name: Volkus, layout 1
board: [30, 22]
surface: volkus
terrain:
  - {piece: volkus/stronghold-a, at: [9, 14]}
  - {piece: volkus/stronghold-b, at: [3, 3]}
  - {piece: volkus/large-ruin-c, at: [19.6, 12.5]}
  - {piece: volkus/large-ruin-d, at: [15, 3]}
  - {piece: volkus/small-ruin-e, at: [21.1, 4.5]}
  - {piece: volkus/small-ruin-f, at: [4.7, 15]}
  - {piece: volkus/heavy-rubble-g, at: [7, 6], rotate: 90}
  - {piece: volkus/heavy-rubble-h, at: [20, 11.1], rotate: 90}
  - {piece: volkus/light-rubble-i, at: [13, 10]}
  - {piece: volkus/light-rubble-j, at: [19.7, 2], rotate: 90}
  - {piece: volkus/light-rubble-k, at: [14, 16], rotate: 90}
# Territories: P1 has x above 15, and P2 has x below it.
drop_zones:
  - {name: P1, area: [[24, 0], [30, 22]]}
  - {name: P2, area: [[0, 0], [6, 22]]}
markers:
  - {name: P1 objective, kind: objective, at: [18.2, 3.8]}
  - {name: P2 objective, kind: objective, at: [11.8, 10.2]}
  - {name: Centre objective, kind: objective, at: [15, 16]}
