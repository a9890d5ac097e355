# TER-55, from the Approved Ops 2025 layout card. The card does not say which way hatches swing.
format: 1
name: Gallowdark, layout 1
board: [703mm, 606mm]
surface: gallowdark
terrain:
  - {name: Wall 1, piece: gallowdark/long-wall, at: [0.47, 19.5625]}  # A2
  - {name: Hatchway 1, piece: gallowdark/long-hatchway, at: [8.095, 19.5625]}  # A3
  - {name: Hatchway 2, piece: gallowdark/short-hatchway, at: [15.72, 19.5625]}  # B2
  - {name: Hatchway 3, piece: gallowdark/short-hatchway, at: [0.47, 11.9375]}  # B3
  - {name: Wall 2, piece: gallowdark/long-wall, at: [4.2825, 11.9375]}  # A2
  - {name: Hatchway 4, piece: gallowdark/long-hatchway, at: [27.1575, 11.9375], rotate: 180}  # A4
  - {name: Hatchway 5, piece: gallowdark/short-hatchway, at: [11.9075, 4.3125]}  # B3
  - {name: Wall 3, piece: gallowdark/long-wall, at: [15.72, 4.3125]}  # A1
  - {name: Hatchway 6, piece: gallowdark/short-hatchway, at: [23.345, 4.3125]}  # B3
  - {name: Wall 4, piece: gallowdark/short-wall, at: [11.9075, 4.3125], rotate: 90}  # B1
  - {name: Hatchway 7, piece: gallowdark/short-hatchway, at: [11.9075, 8.125], rotate: 90}  # B2
  - {name: Hatchway 8, piece: gallowdark/short-hatchway, at: [11.9075, 11.9375], rotate: 90}  # B3
  - {name: Wall 5, piece: gallowdark/short-wall, at: [11.9075, 15.75], rotate: 90}  # B1
  - {name: Hatchway 9, piece: gallowdark/long-hatchway, at: [19.5325, 11.9375], rotate: 270}  # A3
  - {name: Hatchway 10, piece: gallowdark/long-hatchway, at: [19.5325, 11.9375], rotate: 90}  # A4
  - {name: Pillar 1, piece: gallowdark/pillar, at: [0.47, 11.9375]}
  - {name: Pillar 2, piece: gallowdark/pillar, at: [0.47, 19.5625]}
  - {name: Pillar 3, piece: gallowdark/pillar, at: [4.2825, 11.9375]}
  - {name: Pillar 4, piece: gallowdark/pillar, at: [8.095, 19.5625]}
  - {name: Pillar 5, piece: gallowdark/pillar, at: [11.9075, 4.3125]}
  - {name: Pillar 6, piece: gallowdark/pillar, at: [11.9075, 8.125]}
  - {name: Pillar 7, piece: gallowdark/pillar, at: [11.9075, 11.9375]}
  - {name: Pillar 8, piece: gallowdark/pillar, at: [11.9075, 15.75]}
  - {name: Pillar 9, piece: gallowdark/pillar, at: [11.9075, 19.5625]}
  - {name: Pillar 10, piece: gallowdark/pillar, at: [15.72, 4.3125]}
  - {name: Pillar 11, piece: gallowdark/pillar, at: [15.72, 19.5625]}
  - {name: Pillar 12, piece: gallowdark/pillar, at: [19.5325, 4.3125]}
  - {name: Pillar 13, piece: gallowdark/pillar, at: [19.5325, 11.9375]}
  - {name: Pillar 14, piece: gallowdark/pillar, at: [19.5325, 19.5625]}
  - {name: Pillar 15, piece: gallowdark/pillar, at: [23.345, 4.3125]}
  - {name: Pillar 16, piece: gallowdark/pillar, at: [27.1575, 4.3125]}
  - {name: Pillar 17, piece: gallowdark/pillar, at: [27.1575, 11.9375]}
drop_zones:
  - {name: P1, area: [[0, 19.56], [703mm, 606mm]]}
  - {name: P2, area: [[0, 0], [703mm, 4.31]]}
markers:
  - {name: P1 objective, kind: objective, at: [6.25, 15.75]}
  - {name: P2 objective, kind: objective, at: [23.35, 8.1]}
  - {name: Centre objective, kind: objective, at: [15.7, 11.9]}
