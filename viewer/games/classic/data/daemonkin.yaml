# Khorne Daemonkin (UN-113, UN-114, UN-117, UN-123, UN-124). Their Daemons are Fearless, and not unstable.
format: 1
replaceable: true
weapons:
  - {name: Chainaxe, ap: 4, type: Melee}
  - {name: Axe of Khorne, ap: 2, type: [Melee, Lethal Six, Specialist]}
  - {name: Lash of Khorne, range: 12, s: 6, ap: 2, type: Assault 1}
  - {name: Skull cannon, range: 36, s: 8, ap: 5, type: [Heavy 1, Large Blast, Ignores Cover, Dreadskulls]}
profiles:
  - name: Daemonkin Lord
    stats: {ws: 6, bs: 5, s: 4, t: 4, w: 3, i: 5, a: 3, ld: 10, sv: 3+}
    faction: Khorne Daemonkin
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Independent Character, Fearless, Mark of Khorne, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: daemonkin/lord
  - name: Daemonkin Prince
    type: monstrous creature
    stats: {ws: 9, bs: 5, s: 6, t: 5, w: 4, i: 8, a: 5, ld: 9}
    faction: Khorne Daemonkin
    base: 60
    weapons: [Close combat weapon]
    rules: [Character, Daemon of Khorne, Fearless, Deep Strike, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: daemons/daemon-prince
  - name: Daemon Prince of Khorne
    type: monstrous creature
    stats: {ws: 9, bs: 5, s: 6, t: 5, w: 4, i: 8, a: 5, ld: 9, sv: 3+}
    faction: Khorne Daemonkin
    base: 60
    weapons: [Close combat weapon]
    rules: [Character, Daemon of Khorne, Fearless, Deep Strike, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: daemons/daemon-prince
  - name: Daemonkin Bloodthirster
    type: flying monstrous creature
    stats: {ws: 10, bs: 10, s: 6, t: 6, w: 5, i: 9, a: 6, ld: 9, sv: 3+}
    faction: Khorne Daemonkin
    base: 60
    weapons: [Axe of Khorne, Lash of Khorne]
    rules: [Character, Daemon of Khorne, Fearless, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: chaos/greater-daemon
  - name: Berzerker Champion
    stats: {ws: 5, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3+}
    faction: Khorne Daemonkin
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Character, Fearless, Furious Charge, Mark of Khorne, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: daemonkin/berzerker-champion
  - name: Berzerker
    stats: {ws: 5, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3+}
    faction: Khorne Daemonkin
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Fearless, Furious Charge, Mark of Khorne, Blood for the Blood God]
    miniature: daemonkin/berzerker
  - name: Daemonkin Cultist Champion
    stats: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 2, ld: 8, sv: 6+}
    faction: Khorne Daemonkin
    species: human
    weapons: [Autopistol, Close combat weapon]
    rules: [Character, Mark of Khorne, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: chaos/cultist-champion
  - name: Daemonkin Cultist
    stats: {ws: 3, bs: 3, s: 3, t: 3, w: 1, i: 3, a: 1, ld: 7, sv: 6+}
    faction: Khorne Daemonkin
    species: human
    weapons: [Autopistol, Close combat weapon]
    rules: [Mark of Khorne, Blood for the Blood God]
    miniature: chaos/cultist
  - name: Daemonkin Raptor Champion
    type: jump infantry
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 2, ld: 9, sv: 3+}
    faction: Khorne Daemonkin
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Character, Fear, Mark of Khorne, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: jump-troops/raptor-champion
  - name: Daemonkin Raptor
    type: jump infantry
    stats: {ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 8, sv: 3+}
    faction: Khorne Daemonkin
    species: Space Marine
    weapons: [Bolt pistol, Close combat weapon, Frag grenades, Krak grenades]
    rules: [Fear, Mark of Khorne, Blood for the Blood God]
    miniature: jump-troops/raptor
  - name: Daemonkin Bloodreaper
    stats: {ws: 5, bs: 5, s: 4, t: 3, w: 1, i: 4, a: 2, ld: 7, sv: 6+}
    faction: Khorne Daemonkin
    base: 32
    weapons: [Hellblade]
    rules: [Character, Daemon of Khorne, Fearless, Deep Strike, Blood for the Blood God, Skulls for the Skull Throne]
    miniature: daemons/bloodreaper
  - name: Daemonkin Bloodletter
    stats: {ws: 5, bs: 5, s: 4, t: 3, w: 1, i: 4, a: 1, ld: 7, sv: 6+}
    faction: Khorne Daemonkin
    base: 32
    weapons: [Hellblade]
    rules: [Daemon of Khorne, Fearless, Deep Strike, Blood for the Blood God]
    miniature: chaos/daemon
  - name: Daemonkin Bloodcrusher
    type: cavalry
    stats: {ws: 5, bs: 5, s: 5, t: 4, w: 3, i: 4, a: 3, ld: 7, sv: 6+}
    faction: Khorne Daemonkin
    base: 60
    weapons: [Hellblade]
    rules: [Daemon of Khorne, Fearless, Deep Strike, Blood for the Blood God]
    miniature: daemons/bloodcrusher
  - name: Daemonkin Flesh Hound
    type: beast
    stats: {ws: 5, bs: 0, s: 4, t: 4, w: 2, i: 4, a: 2, ld: 7, sv: 6+}
    faction: Khorne Daemonkin
    base: 50
    weapons: [Close combat weapon]
    rules: [Daemon of Khorne, Fearless, Deep Strike, Blood for the Blood God, Collar of Khorne]
    miniature: daemons/flesh-hound
  - name: Daemonkin Spawn
    type: beast
    stats: {ws: 3, bs: 0, s: 5, t: 5, w: 3, i: 3, a: 0, ld: 10}
    faction: Khorne Daemonkin
    base: 50
    weapons: [Close combat weapon]
    rules: [Fear, Fearless, Very Bulky, Mutated Beyond Reason, Random Attacks (D6), Mark of Khorne, Blood for the Blood God]
    miniature: daemonkin/spawn
vehicles:
  - name: Daemonkin Rhino
    points: 35
    slot: Dedicated Transport
    faction: Khorne Daemonkin
    bs: 4
    armour: [11, 11, 10]
    hp: 3
    hull: [4.6, 3.1]
    guns: [{weapon: Combi-bolter, mount: pintle, at: [1.1, -0.5, 1.9]}]
    rules: [Repair, Searchlight, Smoke Launchers, Blood for the Blood God]
    carries: 10
    takes_bulky: false
    access: [side, rear]
    fire_points: 2
    miniature: vehicles/chaos-rhino
  - name: Daemonkin Skull Cannon
    type: chariot
    points: 125
    faction: Khorne Daemonkin
    ws: 5
    bs: 5
    s: 4
    i: 4
    a: 2
    armour: [12, 12, 10]
    hp: 3
    guns: [{weapon: Skull cannon, at: [1.8, 0, 2]}]
    weapons: Hellblade
    rules: [Open-topped, Daemon of Khorne, Deep Strike, Gorefeast, Blood for the Blood God]
    miniature: daemons/skull-cannon
units:
  - name: Daemonkin Bloodthirster
    slot: HQ
    models: [{model: Daemonkin Bloodthirster, points: 250}]
  - name: Daemonkin Lord
    slot: HQ
    models: [{model: Daemonkin Lord, points: 75}]
    options:
      - {name: melee, who: Daemonkin Lord, replaces: Close combat weapon, prices: {Power sword: 15, Power fist: 25}}
      - {name: pistol, who: Daemonkin Lord, replaces: Bolt pistol, prices: {Plasma pistol: 15}}
    extras: [{name: Sigil, points: 25, sv: 3+/4++}]
  - name: Daemonkin Prince
    slot: HQ
    models: [{model: Daemonkin Prince, points: 160}]
    extras: [{name: Warp-forged armour, points: 20, sv: 3+/5++}]
  - name: Berzerkers
    slot: Troops
    transports: Daemonkin Rhino
    models: [{model: Berzerker Champion, points: 29}, {model: Berzerker, least: 7, most: 19, points: 19}]
    options:
      - {name: axe, who: Berzerker, replaces: Close combat weapon, prices: {Chainaxe: 3}}
      - {name: pistol, who: Berzerker, replaces: Bolt pistol, prices: {Plasma pistol: 15}}
      - name: melee
        who: Berzerker Champion
        replaces: Close combat weapon
        prices: {Chainaxe: 3, Power sword: 15, Power fist: 25}
    limits: [{of: pistol, most: 2}]
  - name: Daemonkin Cultists
    slot: Troops
    models:
      - {model: Daemonkin Cultist Champion, points: 16}
      - {model: Daemonkin Cultist, least: 7, most: 34, points: 6}
    options: [{name: rifle, who: Daemonkin Cultist, replaces: Autopistol, prices: {Autogun: 1}}]
  - name: Daemonkin Bloodletters
    slot: Troops
    size: [8, 20]
    models:
      - {model: Daemonkin Bloodreaper, least: 0, most: 1, points: 15}
      - {model: Daemonkin Bloodletter, least: 7, most: 20, points: 10}
  - name: Daemonkin Bloodcrushers
    slot: Elites
    models: [{model: Daemonkin Bloodcrusher, least: 3, most: 9, points: 45}]
  - name: Daemonkin Flesh Hounds
    slot: Fast Attack
    models: [{model: Daemonkin Flesh Hound, least: 5, most: 20, points: 16}]
  - name: Daemonkin Spawn
    slot: Fast Attack
    models: [{model: Daemonkin Spawn, most: 5, points: 32}]
  - name: Daemonkin Raptors
    slot: Fast Attack
    models:
      - {model: Daemonkin Raptor Champion, points: 29}
      - {model: Daemonkin Raptor, least: 4, most: 14, points: 19}
    options: [{name: special, who: Daemonkin Raptor, prices: {Flamer: 5, Meltagun: 10, Plasma gun: 15}}]
    limits: [{of: special, most: 2}]
