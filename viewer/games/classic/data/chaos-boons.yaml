# What a Champion of Chaos may become (UN-122).
format: 1
replaceable: true
profiles:
  - name: Chaos Spawn
    type: beast
    stats: {ws: 3, bs: 0, s: 5, t: 5, w: 3, i: 3, a: 0, ld: 10}
    faction: Chaos
    base: 50
    weapons: [Close combat weapon]
    rules: [Fear, Fearless, Rage, Very Bulky, Mutated Beyond Reason, Random Attacks (D6)]
    miniature: daemonkin/spawn
  - name: Daemon Prince
    type: monstrous creature
    stats: {ws: 9, bs: 5, s: 6, t: 5, w: 4, i: 8, a: 5, ld: 9, sv: 3+}
    faction: Chaos
    base: 60
    weapons: [Close combat weapon]
    rules: [Character, Daemon, Fearless]
    miniature: daemons/daemon-prince
