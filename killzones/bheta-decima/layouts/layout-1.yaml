# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The hazardous areas go on under the pieces.
format: 1
name: Bheta-Decima, layout 1
board: [30, 22]
surface: bheta-decima
terrain:
  - {piece: bheta-decima/condenser, at: [15, 5.25], rotate: 90}  # landings to the west and east
  - {name: Gantry 1, piece: bheta-decima/long-gantry, at: [8.4, 9.55], rotate: 90}
  - {name: Gantry 2, piece: bheta-decima/long-gantry, at: [23.9, 9.55], rotate: 90}
  - {name: Gantry 3, piece: bheta-decima/medium-gantry, at: [11.25, 16.6]}
  - {name: Gantry 4, piece: bheta-decima/medium-gantry, at: [14, 8.65]}
  - {name: Gantry 5, piece: bheta-decima/medium-gantry, at: [6.05, 4.1]}
  - {name: Gantry 6, piece: bheta-decima/medium-gantry, at: [19.25, 4.1]}
  - {name: Gantry 7, piece: bheta-decima/short-gantry, at: [13.6, 14.25]}
  - {name: Gantry 8, piece: bheta-decima/short-gantry, at: [17.55, 12.1]}
hazards:
  - {area: [[6, 3], [24, 19]]}
# Territories: P1 has x above 15, and P2 has x below it.
drop_zones:
  - {name: P1, area: [[24, 0], [30, 22]]}
  - {name: P2, area: [[0, 0], [6, 22]]}
markers:
  - {name: P1 objective, kind: objective, at: [17.5, 9.75, 72mm]}  # on Gantry 4
  - {name: P2 objective, kind: objective, at: [12.5, 17.75, 72mm]}  # on Gantry 3
  - {name: Centre objective, kind: objective, at: [15, 5.25, 117mm]}  # on the condenser's roof
