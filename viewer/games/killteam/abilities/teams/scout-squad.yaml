format: 1
keyword: Scout Squad
rules:
  - name: Forward Scouting
    source: faction rule
    text: After setting up, the team resolves up to six of its scouting options.
    applied_by: code
  - name: Devise Plan
    source: option
    text: The team gains 1 CP.
    applied_by: code
  - name: Tactical Manoeuvre
    source: option
    text: Twice a battle, as a gambit, a friend has 1 more APL for its next activation.
    when: gambit
    limit: battle
    uses: 2
    do: {select: friend, do: {change_apl: 1}}
    advice: {from_turning_point: 2}
  - name: Designate Target
    source: option
    text: Friends re-roll one attack die against the enemy that is picked before the battle.
    if: {other: {allegiance: enemy, token: Target}}
    do: {reroll_attack: one}
  - name: Diversion
    source: option
    text: Once a battle, as a gambit, an enemy within 6" of an edge has 1 less APL for its next activation.
    when: gambit
    limit: battle
    do: {select: enemy, if: {near_edge: 6}, do: {change_apl: -1}}
  - name: Booby Trap
    source: option
    text: A marker stops the first enemy that comes to it, and does 2D3 damage.
    applied_by: code
  - name: Trip Alarm
    source: option
    text: For two turning points, friends have Seek against enemies within 2" of a marker.
    who: enemy
    if: {marker: {name: Trip Alarm, within: 2}}
    do: {tick: Trip Alarm}
    also:
      - {when: ready step, if: {from_turning_point: 3}, do: {take_up: Trip Alarm}}
  - name: Spy
    source: option
    text: The opponent reveals its tac op.
    applied_by: code
  - name: Reposition
    source: option
    text: A friend in the drop zone moves, to no more than 3" outside it.
    applied_by: code
  - name: Redeploy
    source: option
    text: A third of the team is set up again.
    applied_by: code

  - name: Guidance and Experience
    source: ability
    text: Once in its activation, another friend gains 1 APL for its next activation.
    when: between actions
    if: {activating: true}
    limit: activation
    do: {select: friend, if: {itself: false}, do: {change_apl: 1}}
  - name: Astartes
    source: ability
    text: Two Shoot or two Fight actions in an activation, and it counteracts on either order.
    do:
      - {twice: [Shoot, Fight], one_with: [Astartes shotgun, Bolt pistol, Boltgun]}
      - on_conceal: counteract
  - name: Grapnel Launcher
    source: ability
    text: Each of its climbs counts as 2".
    do: {short_climbs: true}
  - name: Grapnel Assault
    source: ability
    text: After a Charge that climbs, drops, jumps or passes under Vantage terrain, it fights with Lethal 3+ in that activation.
    when: move ends
    if: {action: Charge}
  - name: Camo Cloak
    source: equipment  # the Sniper's own is always on, and the referee applies it
    text: The Sniper ignores Saturate and has a better cover save. As equipment, the others retain one more cover save.
    if: {not: {keyword: Sniper}}
    do: {tick: Camo Cloak}
  - name: Optics
    source: unique action
    text: Until its next activation, its targets can't be obscured.
    do: {tick: Optics}
    until: start of next activation
    advice: {not: {performed: Shoot}}
    worth: 0.05
  - name: Track Enemy
    source: unique action
    text: For the turning point, friends have Seek Light at an enemy within 8".
    do: {select: enemy, if: {within: 8}, prefer: {order: conceal}, do: {give: Tracked, until: turning point}}
    worth: 0.05
    also:
      - {who: enemy, outlasts_bearer: true, if: {token: Tracked}, do: {tick: Track Enemy}}
  - name: Auspex Scan
    source: unique action
    text: Until its next activation, enemies within 8" can't be obscured, and a Sniper with Optics has Seek Light at them.
    do: {tick: Auspex Scan}
    until: start of next activation
    worth: 0.05
  - name: Adaptive Equipment
    source: ability
    text: Warriors may throw one smoke and one stun grenade in each turning point, which use up no equipment.
    if: {not: {side_token: Smoke Thrown}}
    do: {throws: Smoke}
    also:
      - {if: {not: {side_token: Stun Thrown}}, do: {throws: Stun}}
      - when: after action
        if: {action: Smoke Grenade}
        do: {give: Smoke Thrown, to: side, until: turning point, quietly: true}
      - when: after action
        if: {action: Stun Grenade}
        do: {give: Stun Thrown, to: side, until: turning point, quietly: true}

  - name: Ambush
    source: strategy ploy
    text: A friend that leaves Conceal as it activates, or that no enemy sees then, attacks with Balanced, or Ceaseless if its target is expended.
    if: {role: [shooting, fighting], token: Ambushing, other: {ready: true}}
    do: {gain: Balanced}
    advice: {from_turning_point: 2}
    also:
      - {if: {role: [shooting, fighting], token: Ambushing, other: {ready: false}}, do: {gain: Ceaseless}}
      - {when: leaves conceal, do: {give: Ambushing, until: activation}}
      - {when: activated, if: {not: {enemy: {sees: true}}}, do: {give: Ambushing, until: activation}}
  - name: Adaptable Training
    source: strategy ploy
    text: Up to D3 friends over 4" from enemies take Engage.
    do: {select_up_to: D3, if: {not: {enemy: {within: 4}}}, do: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}}
    advice: {cp: 99}
  - name: Guerrilla Engagement
    source: strategy ploy
    text: A friend in cover, over 6" from every enemy that sees it, re-rolls one defence die.
    if: {other: {allegiance: enemy}, in_cover: true, not: {enemy: {within: 6, sees: true}}}
    do: {reroll_defence: one}
    advice: {cp: 2}
  - name: Stealth Relocation
    source: strategy ploy
    text: From turning point 2, up to D3 friends on Conceal and over 4" from enemies Dash for free.
    if: {from_turning_point: 2}
    do: {select_up_to: D3, if: {order: conceal, not: {enemy: {within: 4}}}, do: {free_action: Dash}}
    advice: {cp: 3}

  - name: Astartes Training
    source: firefight ploy
    text: 'The active friend may Fight twice or Shoot twice: once with a shotgun, bolt pistol or boltgun, or for 1 more AP both times with its heavy weapon.'
    when: between actions
    if: {activating: true}
  - name: Covert Position
    source: firefight ploy
    text: Until its next activation, the active friend can't be picked on Conceal in cover from over 2".
    when: between actions
    if: {activating: true}
    do: {tick: Covert Position}
    until: start of next activation
    advice: {cp: 3, order: conceal}
  - name: Emboldened Aspirant
    source: firefight ploy
    text: The turning point's first friend to attack, or one that attacks an enemy with more Wounds, retains one normal success as a critical.
    when: retaining
    if: {role: [shooting, fighting]}
  - name: Raw Physiology
    source: firefight ploy
    text: Until its next activation, the active friend has 1" more Move, and being injured changes no stats.
    when: between actions
    if: {activating: true}
    do: [{move: 1}, {ignore_injury: [Move, Hit]}]
    until: start of next activation
    advice: {injured: true, order: engage}

  - name: Combat Blades
    source: equipment
    text: Friends have a combat blade, unless they have a better one.
    do: {carry: Combat blade}
  - name: Targeting Oculars
    source: equipment
    text: Twice a turning point, a friend shoots with Lethal 5+ and Saturate.
    when: before action
    if: {weapon_type: ranged}
    limit: turning point
    uses: 2
    may: true
    do: {gain: [Lethal 5+, Saturate]}
    until: action

  - name: Heavy Weapon Bipod
    source: ability
    text: If it has not moved, or in a counteraction, its own guns have Ceaseless, or Relentless if they have that already.
    if:
      role: shooting
      own_weapon: true
      weapon_rule: Ceaseless
      any: [{moved_at_most: 0}, {counteracting: true}]
    do: {gain: Relentless}
    also:
      - if: {role: shooting, own_weapon: true, any: [{moved_at_most: 0}, {counteracting: true}]}
        do: {gain: Ceaseless}
