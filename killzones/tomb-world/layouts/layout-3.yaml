# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# Comments give the grid nodes (TER-53). A long wall's access point is in the square by its first.
format: 1
name: Tomb World, layout 3
board: [703mm, 606mm]
surface: tomb world
terrain:
  - {name: Wall 1, piece: tomb-world/short-wall, letter: B1, at: [11.9075, 19.5625]}  # (3,5) (4,5)
  - {name: Wall 2, piece: tomb-world/short-wall, letter: B1, at: [4.2825, 15.75]}  # (1,4) (2,4)
  - {name: Breach point 1, piece: tomb-world/short-breach-point, at: [8.095, 15.75]}  # (2,4) (3,4)
  - {name: Wall 3, piece: tomb-world/long-wall, at: [11.9075, 15.75]}  # (3,4) (5,4), warriors face south
  - {name: Hatchway 1, piece: tomb-world/short-hatchway, at: [19.5325, 15.75]}  # (5,4) (6,4)
  - {name: Hatchway 2, piece: tomb-world/short-hatchway, at: [4.2825, 8.125]}  # (1,2) (2,2)
  - {name: Wall 4, piece: tomb-world/long-wall, at: [8.095, 8.125]}  # (2,2) (4,2), warriors face south
  - {name: Breach point 2, piece: tomb-world/short-breach-point, at: [15.72, 8.125]}  # (4,2) (5,2)
  - {name: Wall 5, piece: tomb-world/short-wall, letter: B4, at: [11.9075, 4.3125]}  # (3,1) (4,1)
  - {name: Breach point 3, piece: tomb-world/long-breach-point, at: [4.2825, 0.5], rotate: 90}  # (1,0) (1,2)
  - {name: Hatchway 3, piece: tomb-world/long-hatchway, letter: A4, at: [4.2825, 15.75], rotate: 270}  # (1,4) (1,2)
  - {name: Hatchway 4, piece: tomb-world/long-hatchway, letter: A3, at: [8.095, 15.75], rotate: 90}  # (2,4) (2,6)
  - {name: Hatchway 5, piece: tomb-world/long-hatchway, letter: A4, at: [19.5325, 0.5], rotate: 90}  # (5,0) (5,2)
  - {name: Breach point 4, piece: tomb-world/long-breach-point, at: [19.5325, 8.125], rotate: 90}  # (5,2) (5,4)
  - {name: Hatchway 6, piece: tomb-world/long-hatchway, letter: A3, at: [23.345, 23.375], rotate: 270}  # (6,6) (6,4)
  - {name: Pillar 1, piece: tomb-world/pillar, at: [4.2825, 0.5]}
  - {name: Pillar 2, piece: tomb-world/pillar, at: [4.2825, 8.125]}
  - {name: Pillar 3, piece: tomb-world/pillar, at: [4.2825, 15.75]}
  - {name: Pillar 4, piece: tomb-world/pillar, at: [8.095, 8.125]}
  - {name: Pillar 5, piece: tomb-world/pillar, at: [8.095, 15.75]}
  - {name: Pillar 6, piece: tomb-world/pillar, at: [8.095, 23.375]}
  - {name: Pillar 7, piece: tomb-world/pillar, at: [11.9075, 4.3125]}
  - {name: Pillar 8, piece: tomb-world/pillar, at: [11.9075, 15.75]}
  - {name: Wall end 1, piece: tomb-world/wall-end, at: [11.9075, 19.5625]}
  - {name: Pillar 10, piece: tomb-world/pillar, at: [15.72, 4.3125]}
  - {name: Pillar 11, piece: tomb-world/pillar, at: [15.72, 8.125]}
  - {name: Wall end 2, piece: tomb-world/wall-end, at: [15.72, 19.5625]}
  - {name: Pillar 13, piece: tomb-world/pillar, at: [19.5325, 0.5]}
  - {name: Pillar 14, piece: tomb-world/pillar, at: [19.5325, 8.125]}
  - {name: Pillar 15, piece: tomb-world/pillar, at: [19.5325, 15.75]}
  - {name: Pillar 16, piece: tomb-world/pillar, at: [23.345, 15.75]}
  - {name: Pillar 17, piece: tomb-world/pillar, at: [23.345, 23.375]}
  - {name: Teleport pad 1, piece: tomb-world/teleport-pad, at: [10.2, 19.55]}
  - {name: Teleport pad 2, piece: tomb-world/teleport-pad, at: [17.5, 4.3]}
  - {piece: tomb-world/sarcophagus, at: [19.55, 19.55]}
  - {piece: tomb-world/debris-c2, at: [8.1, 11.9]}
  - {piece: tomb-world/debris-c3, at: [5.25, 20.5]}
  - {piece: tomb-world/debris-c4, at: [23.35, 4.3]}
  - {piece: tomb-world/debris-c5, at: [8.1, 4.3]}
# Territories: P1 has x below 13.84, and P2 has x above it.
drop_zones:
  - {name: P1, area: [[0, 0], [4.28, 606mm]]}
  - {name: P2, area: [[23.34, 0], [703mm, 606mm]]}
markers:
  - {name: P1 objective, kind: objective, at: [10.6, 4.3]}
  - {name: P2 objective, kind: objective, at: [17.05, 19.55]}
  - {name: Centre objective, kind: objective, at: [13.8, 11.9]}
