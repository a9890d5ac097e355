format: 1
name: The last turning point
terrain:
  - {name: Barricade, piece: equipment/light-barricade, at: [17, 11], rotate: 90}
markers:
  - {name: West, kind: objective, at: [8, 11]}
  - {name: Centre, kind: objective, at: [15, 11]}
  - {name: East, kind: objective, at: [22, 11]}
  - {name: Cache, kind: ammo cache, at: [20, 9]}
operatives:
  - {name: Hulk, side: Pox, model: gellerpox/lumberghast, at: [13, 11]}
  - {name: Mutant, side: Pox, model: gellerpox/mutant, at: [9, 10]}
  - {name: Leader, side: Militia, model: death-korps/confidant, at: [18, 11], facing: 180}
  - {name: Runner, side: Militia, model: death-korps/trooper, at: [21, 14], order: conceal}
game:
  crit_op: Energy Cells
  turning_points: 4
  turning_point: 4
  phase: firefight
  close_quarters: false
  initiative: Militia
  turn: Pox
  sides:
    - name: Pox
      team: gellerpox
      drop_zone: West edge
      cp: 2
      vp: {crit_op: 2, kill_op: 1, tac_op: 2}
      lost: 3
      cards: [Re-roll, 3]
      tac_op_revealed: true
      this_turning_point: [Rust Emanations]
      choices: {tac_op: Dominate, primary_op: Tac op, techno_curse: Barrelwarp, equipment: [Plague Bellows]}
    - name: Militia
      team: team-format-1.yaml
      vp: {crit_op: 1, kill_op: 3}
      lost: 1
      choices: {tac_op: Flank, primary_op: Kill op}
  operatives:
    Hulk: {wounds: 14, tokens: {Dominate: 1}}
    Mutant: {weapons: [Heavy axe], apl: -1}
    Leader: {ready: false, weapons: [Boltgun, Bayonet]}
    Runner: {wounds: 3}
  markers:
    East: {carrier: Runner}
    Cache: {owner: Militia}
