# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The card's L, M and N are the fire steps, which are parts of the strongholds.
format: 1
name: Volkus, layout 2
board: [30, 22]
surface: volkus
terrain:
  - {piece: volkus/stronghold-a, at: [16, 5]}
  - {piece: volkus/stronghold-b, at: [6, 12]}
  - {piece: volkus/large-ruin-c, at: [10.4, 8.5], rotate: 180}
  - {piece: volkus/large-ruin-d, at: [24, 18.8], rotate: 180}
  - {piece: volkus/small-ruin-e, at: [10.1, 3.05]}
  - {piece: volkus/small-ruin-f, at: [19.5, 18.7], rotate: 180}
  - {piece: volkus/heavy-rubble-g, at: [11, 14], rotate: 90}  # on the ground, partly under an upper floor
  - {piece: volkus/heavy-rubble-h, at: [24, 0], rotate: 90}
  - {piece: volkus/light-rubble-i, at: [14.25, 16]}
  - {piece: volkus/light-rubble-j, at: [15.35, 0], rotate: 90}
  - {piece: volkus/light-rubble-k, at: [16.8, 20], rotate: 90}
# Territories: P1 has x above 15, and P2 has x below it.
drop_zones:
  - {name: P1, area: [[24, 0], [30, 22]]}
  - {name: P2, area: [[0, 0], [6, 22]]}
markers:
  - {name: P1 objective, kind: objective, at: [18.8, 12.8]}
  - {name: P2 objective, kind: objective, at: [11.25, 17.25]}
  - {name: Centre objective, kind: objective, at: [15, 3.8]}
