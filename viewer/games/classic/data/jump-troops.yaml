# Space Marines with jump packs, loyal and of Chaos (UN-117).
format: 1
replaceable: true
profiles:
  - name: Assault Sergeant
    type: jump infantry
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3+}
    faction: Space Marines
    species: Space Marine
    weapons: [Bolt pistol, Chainsword, Frag grenades, Krak grenades]
    rules: [Character, And They Shall Know No Fear]
    miniature: jump-troops/assault-sergeant
  - name: Assault Marine
    type: jump infantry
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3+}
    faction: Space Marines
    species: Space Marine
    weapons: [Bolt pistol, Chainsword, Frag grenades, Krak grenades]
    rules: [And They Shall Know No Fear]
    miniature: jump-troops/assault-marine
  - name: Raptor Champion
    type: jump infantry
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3+}
    faction: Chaos
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Character, Champion of Chaos, Fear]
    miniature: jump-troops/raptor-champion
  - name: Raptor
    type: jump infantry
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3+}
    faction: Chaos
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Fear]
    miniature: jump-troops/raptor
units:
  - name: Assault Squad
    slot: Fast Attack
    models: [{model: Assault Sergeant, points: 17}, {model: Assault Marine, least: 4, most: 9, points: 17}]
    options:
      - {name: melee, who: Assault Sergeant, replaces: Chainsword, prices: {Power sword: 15, Power fist: 25}}
      - {name: special, who: Assault Marine, replaces: Bolt pistol, prices: {Flamer: 5, Plasma pistol: 15}}
    limits: [{of: special, most: 2}]
  - name: Raptors
    slot: Fast Attack
    models: [{model: Raptor Champion, points: 27}, {model: Raptor, least: 4, most: 14, points: 17}]
    options: [{name: special, who: Raptor, prices: {Flamer: 5, Meltagun: 10, Plasma gun: 15}}]
    limits: [{of: special, most: 2}]
