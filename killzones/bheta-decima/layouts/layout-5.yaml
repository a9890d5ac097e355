# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# The hazardous areas go on under the pieces.
format: 1
name: Bheta-Decima, layout 5
board: [30, 22]
surface: bheta-decima
terrain:
  - {piece: bheta-decima/condenser, at: [7.5, 11]}  # landings to the north and south
  - {name: Gantry 1, piece: bheta-decima/long-gantry, at: [25.9, 9.55], rotate: 90}
  - {name: Gantry 2, piece: bheta-decima/long-gantry, at: [16.5, 3.1]}
  - {name: Gantry 3, piece: bheta-decima/medium-gantry, at: [8.65, 14.3], rotate: 90}
  - {name: Gantry 4, piece: bheta-decima/medium-gantry, at: [19.4, 14.3], rotate: 90}
  - {name: Gantry 5, piece: bheta-decima/medium-gantry, at: [11, 9.85]}
  - {name: Gantry 6, piece: bheta-decima/medium-gantry, at: [8.65, 3], rotate: 90}
  - {name: Gantry 7, piece: bheta-decima/short-gantry, at: [1.6, 9.85]}
  - {name: Gantry 8, piece: bheta-decima/short-gantry, at: [19.05, 8.6]}
hazards:  # either side of a dry strip 4" wide, and of a dry disc of radius 4" round (15, 11)
  - {area: [[4, 3], [4, 19], [13, 19], [13, 14.46], [12.17, 13.83], [11.54, 13], [11.14, 12.04], [11, 11], [11.14, 9.96], [11.54, 9], [12.17, 8.17], [13, 7.54], [13, 3]]}
  - {area: [[26, 3], [26, 19], [17, 19], [17, 14.46], [17.83, 13.83], [18.46, 13], [18.86, 12.04], [19, 11], [18.86, 9.96], [18.46, 9], [17.83, 8.17], [17, 7.54], [17, 3]]}
# Territories: P1 has y above 11, and P2 has y below it.
drop_zones:
  - {name: P1, area: [[0, 19], [30, 22]]}
  - {name: P2, area: [[0, 0], [30, 3]]}
markers:
  - {name: P1 objective, kind: objective, at: [27.75, 12.75]}
  - {name: P2 objective, kind: objective, at: [7.5, 11, 117mm]}  # on the condenser's roof
  - {name: Centre objective, kind: objective, at: [15, 9]}  # off the centre line, as the card colours them
