# TER-42, from the Approved Ops 2025 layout card, which is good to about 0.2". The hazardous areas
# are taken to go on under the pieces.
format: 1
name: Bheta-Decima, layout 2
board: [30, 22]
surface: bheta-decima
terrain:
  - {piece: bheta-decima/condenser, at: [15, 11]}
  - {name: Gantry 1, piece: bheta-decima/long-gantry, at: [6.4, 6.55], rotate: 90}
  - {name: Gantry 2, piece: bheta-decima/long-gantry, at: [12.05, 5.1]}
  - {name: Gantry 3, piece: bheta-decima/medium-gantry, at: [10.9, 14.2], rotate: 90}
  - {name: Gantry 4, piece: bheta-decima/medium-gantry, at: [12.6, 14.6]}
  - {name: Gantry 5, piece: bheta-decima/medium-gantry, at: [25.9, 14.2], rotate: 90}
  - {name: Gantry 6, piece: bheta-decima/medium-gantry, at: [25.9, 3.1], rotate: 90}
  - {name: Gantry 7, piece: bheta-decima/short-gantry, at: [19.05, 16.6]}
  - {name: Gantry 8, piece: bheta-decima/short-gantry, at: [8.05, 3.1]}
hazards:
  - {area: [[4, 3], [13, 19]]}
  - {area: [[17, 3], [26, 19]]}
drop_zones:
  - {name: P1, area: [[26, 0], [30, 22]]}
  - {name: P2, area: [[0, 0], [4, 22]]}
markers:
  - {name: P1 objective, kind: objective, at: [16.25, 18.25]}
  - {name: P2 objective, kind: objective, at: [13.75, 3.75]}
  - {name: Centre objective, kind: objective, at: [15, 11, 3]}
