# From the Approved Ops 2025 layout card, which is good to about 0.2". Model-transcribed.
# Comments give the grid nodes (TER-53). A long wall's access point is in the square by its first.
format: 1
name: Tomb World, layout 5
board: [703mm, 606mm]
surface: tomb world
terrain:
  - {name: Breach point 1, piece: tomb-world/long-breach-point, at: [4.2825, 19.5625]}  # (1,5) (3,5)
  - {name: Hatchway 1, piece: tomb-world/long-hatchway, letter: A3, at: [11.9075, 15.75]}  # (3,4) (5,4)
  - {name: Hatchway 2, piece: tomb-world/long-hatchway, letter: A3, at: [27.1575, 15.75], rotate: 180}  # (7,4) (5,4)
  - {name: Hatchway 3, piece: tomb-world/long-hatchway, letter: A4, at: [8.095, 11.9375], rotate: 180}  # (2,3) (0,3)
  - {name: Wall 1, piece: tomb-world/short-wall, letter: B4, at: [19.5325, 11.9375]}  # (5,3) (6,3)
  - {name: Hatchway 4, piece: tomb-world/long-hatchway, letter: A4, at: [0.47, 4.3125]}  # (0,1) (2,1)
  - {name: Hatchway 5, piece: tomb-world/short-hatchway, at: [11.9075, 4.3125]}  # (3,1) (4,1)
  - {name: Wall 2, piece: tomb-world/short-wall, letter: B4, at: [15.72, 4.3125]}  # (4,1) (5,1)
  - {name: Breach point 2, piece: tomb-world/long-breach-point, at: [19.5325, 4.3125]}  # (5,1) (7,1)
  - {name: Wall 3, piece: tomb-world/long-wall, at: [8.095, 4.3125], rotate: 90}  # (2,1) (2,3), warriors face east
  - {name: Breach point 3, piece: tomb-world/short-breach-point, at: [11.9075, 4.3125], rotate: 90}  # (3,1) (3,2)
  - {name: Wall 4, piece: tomb-world/long-wall, at: [11.9075, 8.125], rotate: 90}  # (3,2) (3,4), warriors face west
  - {name: Hatchway 6, piece: tomb-world/short-hatchway, at: [11.9075, 15.75], rotate: 90}  # (3,4) (3,5)
  - {name: Wall 5, piece: tomb-world/short-wall, letter: B1, at: [19.5325, 4.3125], rotate: 90}  # (5,1) (5,2)
  - {name: Breach point 4, piece: tomb-world/short-breach-point, at: [19.5325, 8.125], rotate: 90}  # (5,2) (5,3)
  - {name: Wall 6, piece: tomb-world/short-wall, letter: B1, at: [19.5325, 11.9375], rotate: 90}  # (5,3) (5,4)
  - {name: Pillar 1, piece: tomb-world/pillar, at: [0.47, 4.3125]}
  - {name: Pillar 2, piece: tomb-world/pillar, at: [0.47, 11.9375]}
  - {name: Wall end 1, piece: tomb-world/wall-end, at: [4.2825, 19.5625]}
  - {name: Pillar 4, piece: tomb-world/pillar, at: [8.095, 4.3125]}
  - {name: Pillar 5, piece: tomb-world/pillar, at: [8.095, 11.9375]}
  - {name: Pillar 6, piece: tomb-world/pillar, at: [11.9075, 4.3125]}
  - {name: Pillar 7, piece: tomb-world/pillar, at: [11.9075, 8.125]}
  - {name: Pillar 8, piece: tomb-world/pillar, at: [11.9075, 15.75]}
  - {name: Pillar 9, piece: tomb-world/pillar, at: [11.9075, 19.5625]}
  - {name: Pillar 10, piece: tomb-world/pillar, at: [15.72, 4.3125]}
  - {name: Pillar 11, piece: tomb-world/pillar, at: [19.5325, 4.3125]}
  - {name: Pillar 12, piece: tomb-world/pillar, at: [19.5325, 8.125]}
  - {name: Pillar 13, piece: tomb-world/pillar, at: [19.5325, 11.9375]}
  - {name: Pillar 14, piece: tomb-world/pillar, at: [19.5325, 15.75]}
  - {name: Pillar 15, piece: tomb-world/pillar, at: [23.345, 11.9375]}
  - {name: Pillar 16, piece: tomb-world/pillar, at: [27.1575, 4.3125]}
  - {name: Pillar 17, piece: tomb-world/pillar, at: [27.1575, 15.75]}
  - {name: Teleport pad 1, piece: tomb-world/teleport-pad, at: [21.55, 13.9]}
  - {name: Teleport pad 2, piece: tomb-world/teleport-pad, at: [2.4, 10.1]}
  - {piece: tomb-world/sarcophagus, at: [8.15, 15.75], rotate: 90}
  - {piece: tomb-world/debris-c2, at: [15.75, 8.1], rotate: 90}
  - {piece: tomb-world/debris-c3, at: [19.55, 19.55]}
  - {piece: tomb-world/debris-c4, at: [4.3, 8.1]}
  - {piece: tomb-world/debris-c5, at: [16.65, 11.95]}
# Territories: P1 has y below 11.93, and P2 has y above it.
drop_zones:
  - {name: P1, area: [[0, 0], [703mm, 4.31]]}
  - {name: P2, area: [[0, 19.56], [703mm, 606mm]]}
markers:
  - {name: P1 objective, kind: objective, at: [23.35, 8.1]}
  - {name: P2 objective, kind: objective, at: [5.8, 15.75]}
  - {name: Centre objective, kind: objective, at: [15.05, 11.95]}
