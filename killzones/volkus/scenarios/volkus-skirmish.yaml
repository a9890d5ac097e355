format: 1
name: Skirmish on Volkus
killzone: volkus/layout-1
game:
  crit_op: Secure
  sides:
    - {name: Gellerpox, team: gellerpox}
    - {name: Death Korps, team: death-korps}
