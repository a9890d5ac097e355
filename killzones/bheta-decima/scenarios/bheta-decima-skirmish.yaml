format: 1
name: Skirmish on Bheta-Decima
killzone: bheta-decima/layout-2
game:
  crit_op: Stake Claim
  sides:
    - {name: Gellerpox, team: gellerpox}
    - {name: Death Korps, team: death-korps}
