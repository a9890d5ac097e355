# TER-63, from the Approved Ops 2025 layout card, which is good to about 0.2".
format: 1
name: Tomb World, layout 2
board: [703mm, 606mm]
surface: tomb world
terrain:
  - {name: Wall 1, piece: tomb-world/short-wall, at: [4.2825, 19.5625]}  # B1
  - {name: Breach point 1, piece: tomb-world/long-breach-point, at: [15.72, 19.5625], rotate: 180}  # A1
  - {name: Hatchway 1, piece: tomb-world/long-hatchway, at: [11.9075, 11.9375], rotate: 180}  # A4
  - {name: Wall 2, piece: tomb-world/long-wall, at: [15.72, 11.9375]}  # A2
  - {name: Hatchway 2, piece: tomb-world/long-hatchway, at: [19.5325, 4.3125], rotate: 180}  # A3
  - {name: Wall 3, piece: tomb-world/short-wall, at: [19.5325, 4.3125]}  # B4
  - {name: Hatchway 3, piece: tomb-world/long-hatchway, at: [4.2825, 19.5625], rotate: 270}  # A3
  - {name: Breach point 2, piece: tomb-world/short-breach-point, at: [8.095, 19.5625], rotate: 90}  # B2
  - {name: Hatchway 4, piece: tomb-world/short-hatchway, at: [11.9075, 0.5], rotate: 90}  # B3
  - {name: Wall 4, piece: tomb-world/long-wall, at: [11.9075, 4.3125], rotate: 90}  # A2
  - {name: Breach point 3, piece: tomb-world/short-breach-point, at: [11.9075, 11.9375], rotate: 90}  # B2
  - {name: Wall 5, piece: tomb-world/short-wall, at: [15.72, 8.125], rotate: 90}  # B4
  - {name: Breach point 4, piece: tomb-world/long-breach-point, at: [15.72, 11.9375], rotate: 90}  # A1
  - {name: Hatchway 5, piece: tomb-world/short-hatchway, at: [15.72, 19.5625], rotate: 90}  # B3
  - {name: Hatchway 6, piece: tomb-world/long-hatchway, at: [23.345, 4.3125], rotate: 90}  # A4
  - {name: Wall 6, piece: tomb-world/short-wall, at: [23.345, 11.9375], rotate: 90}  # B1
  - {name: Pillar 1, piece: tomb-world/pillar, at: [4.2825, 11.9375]}
  - {name: Pillar 2, piece: tomb-world/pillar, at: [4.2825, 19.5625]}
  - {name: Pillar 3, piece: tomb-world/pillar, at: [8.095, 19.5625]}
  - {name: Pillar 4, piece: tomb-world/pillar, at: [8.095, 23.375]}
  - {name: Pillar 5, piece: tomb-world/pillar, at: [11.9075, 0.5]}
  - {name: Pillar 6, piece: tomb-world/pillar, at: [11.9075, 4.3125]}
  - {name: Pillar 7, piece: tomb-world/pillar, at: [11.9075, 11.9375]}
  - {name: Pillar 8, piece: tomb-world/pillar, at: [11.9075, 15.75]}
  - {name: Pillar 9, piece: tomb-world/pillar, at: [15.72, 8.125]}
  - {name: Pillar 10, piece: tomb-world/pillar, at: [15.72, 11.9375]}
  - {name: Pillar 11, piece: tomb-world/pillar, at: [15.72, 19.5625]}
  - {name: Pillar 12, piece: tomb-world/pillar, at: [15.72, 23.375]}
  - {name: Pillar 13, piece: tomb-world/pillar, at: [19.5325, 4.3125]}
  - {name: Pillar 14, piece: tomb-world/pillar, at: [23.345, 4.3125]}
  - {name: Pillar 15, piece: tomb-world/pillar, at: [23.345, 11.9375]}
  - {name: Pillar 16, piece: tomb-world/pillar, at: [23.345, 15.75]}
  - {name: Teleport pad 1, piece: tomb-world/teleport-pad, at: [10.1, 15.7]}
  - {name: Teleport pad 2, piece: tomb-world/teleport-pad, at: [17.6, 9.9]}
  - {piece: tomb-world/sarcophagus, at: [5.6, 4.3]}
  - {piece: tomb-world/debris-c2, at: [19.55, 15.7]}
  - {piece: tomb-world/debris-c3, at: [7.2, 15.7]}
  - {piece: tomb-world/debris-c4, at: [22.5, 19.5]}
  - {piece: tomb-world/debris-c5, at: [15.7, 0.8]}
drop_zones:
  - {name: P1, area: [[0, 0], [4.28, 606mm]]}
  - {name: P2, area: [[23.34, 0], [703mm, 606mm]]}
markers:
  - {name: P1 objective, kind: objective, at: [11.9, 21.45]}
  - {name: P2 objective, kind: objective, at: [15.7, 2.7]}
  - {name: Centre objective, kind: objective, at: [13.8, 11.9]}
