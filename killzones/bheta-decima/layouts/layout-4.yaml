# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The hazardous areas go on under the pieces.
format: 1
name: Bheta-Decima, layout 4
board: [30, 22]
surface: bheta-decima
terrain:
  - {piece: bheta-decima/condenser, at: [20.5, 11]}  # landings to the north and south
  - {name: Gantry 1, piece: bheta-decima/long-gantry, at: [2.05, 9.85]}
  - {name: Gantry 2, piece: bheta-decima/long-gantry, at: [16.9, 3.1], rotate: 90}
  - {name: Gantry 3, piece: bheta-decima/medium-gantry, at: [5.9, 16.6]}
  - {name: Gantry 4, piece: bheta-decima/medium-gantry, at: [21.65, 14.3], rotate: 90}
  - {name: Gantry 5, piece: bheta-decima/medium-gantry, at: [8.4, 3], rotate: 90}
  - {name: Gantry 6, piece: bheta-decima/medium-gantry, at: [21.65, 3], rotate: 90}
  - {name: Gantry 7, piece: bheta-decima/short-gantry, at: [8.05, 14.25]}
  - {name: Gantry 8, piece: bheta-decima/short-gantry, at: [24.05, 9.85]}
hazards:
  - {area: [[6, 3], [24, 19]]}
# Territories: P1 has y above 11, and P2 has y below it.
drop_zones:
  - {name: P1, area: [[0, 19], [30, 22]]}
  - {name: P2, area: [[0, 0], [30, 3]]}
markers:
  - {name: P1 objective, kind: objective, at: [27.05, 12.75]}
  - {name: P2 objective, kind: objective, at: [2.75, 9]}
  - {name: Centre objective, kind: objective, at: [20.5, 11, 117mm]}  # on the condenser's roof
