format: 1
name: Skirmish in the Gallowdark
killzone: gallowdark/layout-1
game:
  crit_op: Loot
  sides:
    - {name: Gellerpox, team: gellerpox}
    - {name: Death Korps, team: death-korps}
