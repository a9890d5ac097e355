# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The card's L, M and N are the fire steps, which are parts of the strongholds.
format: 1
name: Volkus, layout 4
board: [30, 22]
surface: volkus
terrain:
  - {piece: volkus/stronghold-a, at: [9, 11], rotate: 90}
  - {piece: volkus/stronghold-b, at: [21, 6], rotate: 90}
  - {piece: volkus/large-ruin-c, at: [4, 7.4], rotate: 270}
  - {piece: volkus/large-ruin-d, at: [22.2, 19], rotate: 270}
  - {piece: volkus/small-ruin-e, at: [16.95, 16.1], rotate: 90}
  - {piece: volkus/small-ruin-f, at: [22.3, 4.5], rotate: 270}
  - {piece: volkus/heavy-rubble-g, at: [15, 3]}
  - {piece: volkus/heavy-rubble-h, at: [14.95, 10]}
  - {piece: volkus/light-rubble-i, at: [25, 12], rotate: 90}
  - {piece: volkus/light-rubble-j, at: [3, 8.05]}
  - {piece: volkus/light-rubble-k, at: [25, 9.2]}
# Territories: P1 has y above 11, and P2 has y below it.
drop_zones:
  - {name: P1, area: [[0, 19], [30, 22]]}
  - {name: P2, area: [[0, 0], [30, 3]]}
markers:
  - {name: P1 objective, kind: objective, at: [7.05, 12.9]}  # under the floor of A
  - {name: P2 objective, kind: objective, at: [15, 9.2]}
  - {name: Centre objective, kind: objective, at: [24.25, 11]}
