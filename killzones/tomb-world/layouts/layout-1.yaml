# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# Comments give the grid nodes (TER-53). A long wall's access point is in the square by its first.
format: 1
name: Tomb World, layout 1
board: [703mm, 606mm]
surface: tomb world
terrain:
  - {name: Wall 1, piece: tomb-world/short-wall, letter: B4, at: [4.2825, 11.9375]}  # (1,3) (2,3)
  - {name: Hatchway 1, piece: tomb-world/short-hatchway, at: [8.095, 11.9375]}  # (2,3) (3,3)
  - {name: Hatchway 2, piece: tomb-world/long-hatchway, letter: A4, at: [19.5325, 11.9375], rotate: 180}  # (5,3) (3,3)
  - {name: Wall 2, piece: tomb-world/short-wall, letter: B1, at: [19.5325, 11.9375]}  # (5,3) (6,3)
  - {name: Wall 3, piece: tomb-world/long-wall, at: [10.0013, 4.3125]}  # (2.5,1) (4.5,1), warriors face south
  - {name: Hatchway 3, piece: tomb-world/long-hatchway, letter: A4, at: [4.2825, 8.125], rotate: 270}  # (1,2) (1,0)
  - {name: Wall 4, piece: tomb-world/short-wall, letter: B1, at: [4.2825, 8.125], rotate: 90}  # (1,2) (1,3)
  - {name: Hatchway 4, piece: tomb-world/long-hatchway, letter: A3, at: [11.9075, 19.5625], rotate: 270}  # (3,5) (3,3)
  - {name: Wall 5, piece: tomb-world/short-wall, letter: B4, at: [11.9075, 19.5625], rotate: 90}  # (3,5) (3,6)
  - {name: Breach point 1, piece: tomb-world/short-breach-point, at: [15.72, 11.9375], rotate: 90}  # (4,3) (4,4)
  - {name: Breach point 2, piece: tomb-world/long-breach-point, at: [15.72, 23.375], rotate: 270}  # (4,6) (4,4)
  - {name: Hatchway 5, piece: tomb-world/short-hatchway, at: [23.345, 0.5], rotate: 90}  # (6,0) (6,1)
  - {name: Breach point 3, piece: tomb-world/long-breach-point, at: [23.345, 11.9375], rotate: 270}  # (6,3) (6,1)
  - {name: Hatchway 6, piece: tomb-world/long-hatchway, letter: A3, at: [23.345, 11.9375], rotate: 90}  # (6,3) (6,5)
  - {name: Pillar 1, piece: tomb-world/pillar, at: [4.2825, 0.5]}
  - {name: Pillar 2, piece: tomb-world/pillar, at: [4.2825, 8.125]}
  - {name: Pillar 3, piece: tomb-world/pillar, at: [4.2825, 11.9375]}
  - {name: Pillar 4, piece: tomb-world/pillar, at: [8.095, 11.9375]}
  - {name: Pillar 5, piece: tomb-world/pillar, at: [10.0013, 4.3125]}
  - {name: Pillar 6, piece: tomb-world/pillar, at: [11.9075, 11.9375]}
  - {name: Pillar 7, piece: tomb-world/pillar, at: [11.9075, 19.5625]}
  - {name: Pillar 8, piece: tomb-world/pillar, at: [11.9075, 23.375]}
  - {name: Pillar 9, piece: tomb-world/pillar, at: [15.72, 11.9375]}
  - {name: Pillar 10, piece: tomb-world/pillar, at: [15.72, 15.75]}
  - {name: Pillar 11, piece: tomb-world/pillar, at: [15.72, 23.375]}
  - {name: Pillar 12, piece: tomb-world/pillar, at: [17.6262, 4.3125]}
  - {name: Pillar 13, piece: tomb-world/pillar, at: [19.5325, 11.9375]}
  - {name: Pillar 14, piece: tomb-world/pillar, at: [23.345, 0.5]}
  - {name: Pillar 15, piece: tomb-world/pillar, at: [23.345, 4.3125]}
  - {name: Pillar 16, piece: tomb-world/pillar, at: [23.345, 11.9375]}
  - {name: Wall end 1, piece: tomb-world/wall-end, at: [23.345, 19.5625], rotate: 90}
  - {name: Teleport pad 1, piece: tomb-world/teleport-pad, at: [13.8, 13.8]}
  - {name: Teleport pad 2, piece: tomb-world/teleport-pad, at: [13.8, 2.2]}
  - {piece: tomb-world/sarcophagus, at: [5.6, 17.35]}
  - {piece: tomb-world/debris-c2, at: [19.55, 8.1]}
  - {piece: tomb-world/debris-c3, at: [19.55, 22.9]}
  - {piece: tomb-world/debris-c4, at: [8.1, 8.1]}
  - {piece: tomb-world/debris-c5, at: [8.95, 18.7]}
# Territories: P1 has x below 13.84, and P2 has x above it.
drop_zones:
  - {name: P1, area: [[0, 0], [4.28, 606mm]]}
  - {name: P2, area: [[23.34, 0], [703mm, 606mm]]}
markers:
  - {name: P1 objective, kind: objective, at: [10.2, 21.35]}
  - {name: P2 objective, kind: objective, at: [17.55, 17.5]}
  - {name: Centre objective, kind: objective, at: [13.8, 8.1]}
