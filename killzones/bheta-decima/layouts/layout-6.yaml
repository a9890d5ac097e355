# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The hazardous areas go on under the pieces.
format: 1
name: Bheta-Decima, layout 6
board: [30, 22]
surface: bheta-decima
terrain:
  - {piece: bheta-decima/condenser, at: [6.55, 11], rotate: 90}  # landings to the west and east
  - {name: Gantry 1, piece: bheta-decima/long-gantry, at: [14.45, 16.6]}
  - {name: Gantry 2, piece: bheta-decima/long-gantry, at: [15.45, 8.65]}
  - {name: Gantry 3, piece: bheta-decima/medium-gantry, at: [6, 16.6]}
  - {name: Gantry 4, piece: bheta-decima/medium-gantry, at: [12.5, 7.55], rotate: 90}
  - {name: Gantry 5, piece: bheta-decima/medium-gantry, at: [6, 3.1]}
  - {name: Gantry 6, piece: bheta-decima/medium-gantry, at: [19.25, 3.1]}
  - {name: Gantry 7, piece: bheta-decima/short-gantry, at: [10.15, 12.25]}
  - {name: Gantry 8, piece: bheta-decima/short-gantry, at: [15.35, 11]}
hazards:
  - {area: [[6, 3], [24, 19]]}
# Territories: P1 has y above 11, and P2 has y below it.
drop_zones:
  - {name: P1, area: [[0, 19], [30, 22]]}
  - {name: P2, area: [[0, 0], [30, 3]]}
markers:
  - {name: P1 objective, kind: objective, at: [25.75, 12.75]}
  - {name: P2 objective, kind: objective, at: [4, 9]}  # on the floor, beneath the condenser's roof
  - {name: Centre objective, kind: objective, at: [16.5, 11, 72mm]}  # on Gantries 2 and 8
