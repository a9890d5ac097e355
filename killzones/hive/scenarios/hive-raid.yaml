# The scenery of HR-48. The hive, its buildings and the vehicles are placed by the dice.
format: 1
name: Hive raid
notes: Small teams sneak into a Tyranid hive, to kill its Tervigon and blow up its buildings.
board: [72, 48]
surface: volkus
terrain:
  - {piece: hive/ruin, at: [12, 6]}
  - {piece: hive/ruin, at: [60, 42], rotate: 180}
  - {piece: hive/ruin, at: [46, 5.5], rotate: 180}
  - {piece: hive/ruin, at: [26, 42.5]}
  - {piece: hive/spires, at: [29, 26], rotate: 70}
  - {piece: hive/spires, at: [43, 22], rotate: 250}
  - {piece: hive/spires, at: [6.5, 36], rotate: 30}
  - {piece: hive/spires, at: [65.5, 12], rotate: 200}
  - {piece: hive/wall, at: [27, 6.5], rotate: 8}
  - {piece: hive/wall, at: [45, 41.5], rotate: 188}
  - {piece: hive/wall, at: [7, 21], rotate: 90}
  - {piece: hive/wall, at: [65, 27], rotate: 90}
game:
  rules: hive raid
  teams: [scouts, tactical-marines, scions]
