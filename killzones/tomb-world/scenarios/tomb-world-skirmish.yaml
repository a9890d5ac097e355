format: 1
name: Skirmish on a Tomb World
killzone: tomb-world/layout-2
game:
  crit_op: Transmission
  sides:
    - {name: Gellerpox, team: gellerpox}
    - {name: Death Korps, team: death-korps}
