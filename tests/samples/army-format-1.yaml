format: 1
name: Daemons and a Knight
units:
  - unit: Chaos Lord
    warlord: true
    joins: Chosen
    models: [{model: Chaos Lord, takes: Power sword}]
  - unit: Chaos Marines
    name: Chosen
    models: [{model: Aspiring Champion}, {model: Chaos Marine, takes: Meltagun}, {model: Chaos Marine, count: 3}]
  - unit: Bloodletter
    name: Bloodletters
    models: [{model: Bloodletter, count: 10}]
  - unit: Renegade Knight
  - unit: Helbrute
profiles:
  - name: Bloodletter
    points: 10
    faction: Chaos Daemons
    stats: {ws: 5, bs: 5, s: 4, t: 3, w: 1, i: 4, a: 1, ld: 7, sv: 6+/5++}
    base: 32
    weapons: Hellblade
    rules: [Deep Strike, Fear, Furious Charge]
    miniature: chaos/daemon
vehicles:
  - name: Renegade Knight
    type: super-heavy walker
    points: 325
    slot: Lord of War
    faction: Renegade Knights
    bs: 4
    ws: 4
    s: 10
    i: 4
    a: 3
    armour: [13, 12, 12]
    hp: 6
    sv: 4++
    guns: [Battle cannon, Heavy stubber]
    weapons: Reaper chainsword
  - name: Helbrute
    type: walker
    points: 100
    slot: Elites
    faction: Chaos
    bs: 4
    ws: 4
    s: 6
    i: 4
    a: 2
    armour: [12, 12, 10]
    hp: 3
    guns: Meltagun
    weapons: Power fist
weapons:
  - {name: Hellblade, ap: 3, type: Melee}
  - {name: Reaper chainsword, s: 10, ap: 2, type: Melee}
