format: 1
name: Two against the hive
board: [72, 48]
terrain:
  - {name: Old mill, piece: hive/wall, at: [7, 21], rotate: 90}
game:
  rules: hive raid
  teams: [raiders-format-1.yaml]
  hive: played
  vehicles: [Rhino, Chimera]
  alarms: keep doubling
  spawning: true
  misses: same die
  turns: 1
  terrain: {Old mill: ruin}
