# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# Comments give the grid nodes (TER-53). A long wall's access point is in the square by its first.
format: 1
name: Gallowdark, layout 5
board: [703mm, 606mm]
surface: gallowdark
terrain:
  - {name: Wall 1, piece: gallowdark/long-wall, letter: A1, at: [4.2825, 15.75]}  # (1,4) (3,4)
  - {name: Hatchway 1, piece: gallowdark/short-hatchway, letter: B3, at: [15.72, 15.75], rotate: 180}  # (4,4) (3,4), hatch opens south
  - {name: Wall 2, piece: gallowdark/long-wall, letter: A2, at: [15.72, 15.75]}  # (4,4) (6,4)
  - {name: Wall 3, piece: gallowdark/short-wall, at: [8.095, 11.9375]}  # (2,3) (3,3)
  - {name: Wall 4, piece: gallowdark/short-wall, at: [15.72, 11.9375]}  # (4,3) (5,3)
  - {name: Wall 5, piece: gallowdark/long-wall, letter: A1, at: [4.2825, 8.125]}  # (1,2) (3,2)
  - {name: Hatchway 2, piece: gallowdark/short-hatchway, letter: B3, at: [11.9075, 8.125]}  # (3,2) (4,2), hatch opens north
  - {name: Wall 6, piece: gallowdark/long-wall, letter: A2, at: [15.72, 8.125]}  # (4,2) (6,2)
  - {name: Hatchway 3, piece: gallowdark/long-hatchway, at: [4.2825, 8.125], rotate: 90}  # (1,2) (1,4), hatch opens west
  - {name: Hatchway 4, piece: gallowdark/long-hatchway-a3, at: [8.095, 0.5], rotate: 90}  # (2,0) (2,2), hatch opens east
  - {name: Hatchway 5, piece: gallowdark/short-hatchway, letter: B2, at: [8.095, 15.75], rotate: 90}  # (2,4) (2,5), hatch opens west
  - {name: Hatchway 6, piece: gallowdark/short-hatchway, letter: B3, at: [8.095, 23.375], rotate: 270}  # (2,6) (2,5), hatch opens east
  - {name: Hatchway 7, piece: gallowdark/long-hatchway-a3, at: [15.72, 23.375], rotate: 270}  # (4,6) (4,4), hatch opens west
  - {name: Hatchway 8, piece: gallowdark/short-hatchway, letter: B3, at: [23.345, 0.5], rotate: 90}  # (6,0) (6,1), hatch opens west
  - {name: Hatchway 9, piece: gallowdark/short-hatchway, letter: B2, at: [23.345, 8.125], rotate: 270}  # (6,2) (6,1), hatch opens east
  - {name: Hatchway 10, piece: gallowdark/long-hatchway, at: [23.345, 15.75], rotate: 270}  # (6,4) (6,2), hatch opens east
  - {name: Pillar 1, piece: gallowdark/pillar, at: [4.2825, 8.125]}
  - {name: Pillar 2, piece: gallowdark/pillar, at: [4.2825, 15.75]}
  - {name: Pillar 3, piece: gallowdark/pillar, at: [8.095, 0.5]}
  - {name: Pillar 4, piece: gallowdark/pillar, at: [8.095, 8.125]}
  - {name: Pillar 5, piece: gallowdark/pillar, at: [8.095, 11.9375]}
  - {name: Pillar 6, piece: gallowdark/pillar, at: [8.095, 15.75]}
  - {name: Pillar 7, piece: gallowdark/pillar, at: [8.095, 19.5625]}
  - {name: Pillar 8, piece: gallowdark/pillar, at: [8.095, 23.375]}
  - {name: Pillar 9, piece: gallowdark/pillar, at: [11.9075, 8.125]}
  - {name: Wall end 1, piece: gallowdark/wall-end, at: [11.9075, 11.9375]}
  - {name: Pillar 11, piece: gallowdark/pillar, at: [11.9075, 15.75]}
  - {name: Pillar 12, piece: gallowdark/pillar, at: [15.72, 8.125]}
  - {name: Wall end 2, piece: gallowdark/wall-end, at: [15.72, 11.9375]}
  - {name: Pillar 14, piece: gallowdark/pillar, at: [15.72, 15.75]}
  - {name: Pillar 15, piece: gallowdark/pillar, at: [15.72, 23.375]}
  - {name: Pillar 16, piece: gallowdark/pillar, at: [19.5325, 11.9375]}
  - {name: Pillar 17, piece: gallowdark/pillar, at: [23.345, 0.5]}
  - {name: Pillar 18, piece: gallowdark/pillar, at: [23.345, 4.3125]}
  - {name: Pillar 19, piece: gallowdark/pillar, at: [23.345, 8.125]}
  - {name: Pillar 20, piece: gallowdark/pillar, at: [23.345, 15.75]}
# Territories: P1 has x above 13.84, and P2 has x below it.
drop_zones:
  - {name: P1, area: [[23.34, 0], [703mm, 606mm]]}
  - {name: P2, area: [[0, 0], [4.28, 606mm]]}
markers:
  - {name: P1 objective, kind: objective, at: [15.7, 4.3]}
  - {name: P2 objective, kind: objective, at: [11.9, 19.55]}
  - {name: Centre objective, kind: objective, at: [13.85, 11.95]}
