# UN-84 to UN-88, UN-122.
format: 1
profiles:
  - name: Chaos Lord
    stats: {ws: 6, bs: 5, s: 4, t: 4, w: 3, i: 5, a: 3, ld: 10, sv: 3+}
    faction: Chaos
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Independent Character, Fearless, Champion of Chaos]
    miniature: chaos/lord
  - name: Aspiring Champion
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3+}
    faction: Chaos
    species: Space Marine
    weapons: [Boltgun, Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Character, Champion of Chaos]
    miniature: chaos/champion
  - name: Chaos Marine
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3+}
    faction: Chaos
    species: Space Marine
    weapons: [Boltgun, Bolt pistol, Frag grenades, Krak grenades]
    miniature: chaos/marine
    miniatures:
      Heavy bolter: chaos/marine-heavy
      Autocannon: chaos/marine-heavy
      Missile launcher: chaos/marine-heavy
      Lascannon: chaos/marine-heavy
  - name: Cultist Champion
    stats: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 8, sv: 6+}
    faction: Chaos
    species: human
    weapons: [Autopistol, Close combat weapon]
    rules: [Character, Champion of Chaos]
    miniature: chaos/cultist-champion
  - name: Cultist
    stats: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 6+}
    faction: Chaos
    species: human
    weapons: [Autopistol, Close combat weapon]
    miniature: chaos/cultist
  - name: Terminator Champion
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2+/5++}
    faction: Chaos
    species: Space Marine
    base: 40
    weapons: [Combi-bolter, Power sword]
    rules: [Character, Champion of Chaos, Bulky, Deep Strike, Relentless, Cannot Sweep]
    miniature: chaos/terminator
  - name: Chaos Terminator
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 2+/5++}
    faction: Chaos
    species: Space Marine
    base: 40
    weapons: [Combi-bolter, Power sword]
    rules: [Bulky, Deep Strike, Relentless, Cannot Sweep]
    miniature: chaos/terminator
units:
  - name: Chaos Lord
    slot: HQ
    models: [{model: Chaos Lord, points: 65}]
    options:
      - {name: melee, who: Chaos Lord, replaces: Close combat weapon, prices: {Power sword: 15}}
      - {name: pistol, who: Chaos Lord, replaces: Bolt pistol, prices: {Plasma pistol: 15}}
    extras: [{name: Sigil, points: 25, sv: 3+/4++}]
  - name: Chaos Marines
    slot: Troops
    transports: Chaos Rhino
    models: [{model: Aspiring Champion, points: 23}, {model: Chaos Marine, least: 4, most: 19, points: 13}]
    options: &guns
      - {name: special, who: Chaos Marine, replaces: Boltgun, prices: {Flamer: 5, Meltagun: 10, Plasma gun: 15}}
      - name: heavy
        who: Chaos Marine
        replaces: Boltgun
        prices: {Heavy bolter: 10, Autocannon: 10, Missile launcher: 15, Lascannon: 20}
    limits: [{of: heavy, most: 0, at: {10: 1}}, {of: [special, heavy], most: 1, at: {10: 2}}]
  - name: Havocs
    slot: Heavy Support
    models: [{model: Aspiring Champion, points: 23}, {model: Chaos Marine, least: 4, most: 9, points: 13}]
    options: *guns
    limits: [{of: [special, heavy], most: 4}]
  - name: Cultists
    slot: Troops
    models: [{model: Cultist Champion, points: 14}, {model: Cultist, least: 9, most: 34, points: 4}]
    options:
      - {name: rifle, who: [Cultist Champion, Cultist], replaces: Autopistol, prices: {Autogun: 1}}
      - {name: special, who: Cultist, replaces: Autopistol, prices: {Flamer: 5, Heavy stubber: 5}}
    limits: [{of: special, most: 1, at: {20: 2, 30: 3}}]
  - name: Chaos Terminators
    slot: Elites
    models: [{model: Terminator Champion, points: 33}, {model: Chaos Terminator, least: 2, most: 9, points: 31}]
