format: 1
keyword: Deathwatch
rules:
  - name: Veteran Astartes
    source: faction rule
    text: Two Shoot or two Fight actions in an activation; it counteracts on either order, with two actions but one attack.
    do:
      - twice: [Shoot, Fight]
        dearer: [Auxiliary grenade launcher, Frag cannon, Heavy plasma incinerator, Infernus heavy bolter, Plasma pistol, Stalker bolt rifle]
      - on_conceal: counteract
      - longer_counteraction: 1
    also:
      - if:
          counteracting: true
          any: [{action: Shoot, performed: Fight}, {action: Fight, performed: Shoot}]
        do: {forbid: a counteraction can't have both Shoot and Fight}
  - {name: Special Issue Ammunition, source: faction rule, applied_by: code, text: One Shoot action of a turning point has a weapon rule picked from six.}

  - {name: Adaptable Armoury, source: ability, applied_by: code, text: The team takes a fifth piece of equipment.}
  - name: Strategic Command
    source: ability
    text: While it is in the killzone, one strategy ploy and one firefight ploy of the battle are free.
    who: friend
    limit: battle
    do: {free_ploy: strategy ploy}
    also:
      - {who: friend, limit: battle, counted_as: Firefight Command, do: {free_ploy: firefight ploy}}
  - name: Storm Shield
    source: ability
    text: Piercing takes 1 fewer of its defence dice.
    do: {worsen_piercing: 1}
  - name: Shield
    source: weapon rule
    text: Each of its blocks may stop two successes.
    if: {weapon_rule: Shield*}
    do: {double_block: each}
  - name: Adaptive Swordsmanship
    source: ability
    text: Nothing worsens its blade's Hit, and it may block once before the first die of a fight.
    if: {weapon: Xenophase blade}
    do: {steady_hit: true}
    also:
      - {when: first die, do: {resolve_now: block}}
  - {name: Phase Sweep, source: weapon rule, applied_by: code, text: It goes on to fight each other enemy in its control range for free.}
  - name: Aggressive Force
    source: ability
    text: In a fight, a die of 3 or more damage does 1 less to it.
    if: {in_fight: true}
    do: {lessen_damage_from: 3}
  - name: Brutal Assault
    source: ability
    text: Its hammer has Brutal when it fights, and Ceaseless after its Charge.
    if: {weapon: thunder hammer, role: fighting}
    do: {gain: Brutal}
    also:
      - {if: {weapon: thunder hammer, performed: Charge}, do: {gain: Ceaseless}}
  - {name: Advanced Omni-Scrambler, source: ability, applied_by: code, text: 'As a gambit, an enemy that is visible or within 6" waits until D6 others have activated.'}
  - name: Auspex Triangulation
    source: ability
    text: Advanced Auspex Scan is free for shots at targets that it sees, while it is in no enemy's control range.
    when: before action
    who: friend
    if:
      action: Shoot
      not: {side_token: Advanced Auspex Scan}
      other: {bearer: {engaged: false, sees: true}}
    may: true
    do:
      - {give: Advanced Auspex Scan, to: side, until: turning point, quietly: true}
      - {give: Triangulating, until: activation, quietly: true}
    also:
      - when: before action
        who: friend
        if: {action: Shoot, token: Triangulating, other: {bearer: {engaged: false, sees: true}}}
        do: [{tick: Advanced Auspex Scan}, {gain: Saturate}]
        until: action
  - name: Grav-chute and Grapnel Launcher
    source: ability
    text: Its climbs count as 2", and its drops as nothing.
    do: [{short_climbs: true}, {free_drops: true}]
  - name: Clandestine Headtaker
    source: ability
    text: It may Charge on Conceal, and strikes twice at first against an enemy that did not see it as the activation began.
    do: {on_conceal: charge}
    also:
      - when: activation begins
        do: {for_each: enemy, if: {sees: false}, do: {give: Unaware, until: activation}}
      - when: activation begins  # for a fight on guard
        who: enemy
        if: {bearer: {token: on guard, visible: false}}
        do: {give: Unaware, until: activation}
      - when: strikes
        if: {role: fighting, other: {token: Unaware}}
        limit: sequence
        do: {resolve_now: strike}
  - {name: Vigilant Marksman, source: ability, applied_by: code, text: 'It may Guard in any killzone, and in close quarters guards again once a turning point.'}

  - name: Mission Tactics
    source: strategy ploy
    text: Friends have Balanced when they shoot or fight enemies with the order that is picked.
    do: {pick: order to hunt, from: [Engage, Conceal], until: turning point}
    advice: {from_turning_point: 2}
    also:
      - if:
          role: [shooting, fighting]
          any:
            - {picked: Engage, other: {allegiance: enemy, order: engage}}
            - {picked: Conceal, other: {allegiance: enemy, order: conceal}}
        do: {gain: Balanced}
  - name: The Long Vigil
    source: strategy ploy
    text: A friend wholly in its own territory re-rolls one defence die.
    if: {wholly_in_territory: own}
    do: {reroll_defence: one}
    advice: {from_turning_point: 2, cp: 2, at_least: {count: 3, of: friend, if: {wholly_in_territory: own}}}
  - name: The Shield That Slays
    source: strategy ploy
    text: Normal Dmg of 4 or more does 1 less to a friend wholly in enemy territory.
    if: {not: {keyword: Aggressive Force, in_fight: true}, wholly_in_territory: enemy}
    do: {lessen_damage_from: 4, criticals: false}
    advice: {at_least: {count: 2, of: friend, if: {wholly_in_territory: enemy}}}
  - name: And They Shall Know No Fear
    source: strategy ploy
    text: Being injured changes no stats.
    do: {ignore_injury: [Move, Hit]}
    advice: {at_least: {count: 2, of: friend, if: {injured: true}}}

  - name: Suffer Not the Alien
    source: firefight ploy
    text: A friend re-rolls any attack dice when it shoots or fights one that is neither Chaos nor Imperium.
    when: dice rolled
    if: {role: [shooting, fighting], other: {not: {keyword: [Chaos, Imperium]}}}
    do: {reroll_attack: any}
    until: sequence
    advice: {fails: 2}
  - name: Auspicator Tracking
    source: firefight ploy
    text: A friend changes its order as its counteraction begins.
    when: activation begins
    if: {counteracting: true}
    do: {if: {order: conceal}, do: {change_order: engage}, else: {change_order: conceal}}
    advice: {order: conceal, enemy: {valid_target: true}}
  - name: Advanced Auspex Scan
    source: firefight ploy
    text: For the rest of its activation, a shooting friend has Saturate, and its targets are not obscured.
    when: before action
    if: {action: Shoot, not: {action: Guard}}
    do: {tick: Advanced Auspex Scan}
    until: activation
    advice: {cp: 3}
    also:
      - {if: {token: Advanced Auspex Scan, weapon_type: ranged}, do: {gain: Saturate}}
  - name: Transhuman Physiology
    source: firefight ploy
    text: A friend that is shot retains one normal save as a critical.
    when: retaining
    if: {role: shot}
    do: {retain: normal as critical}
    advice: {wounds_left: 8, cp: 2}

  - name: Digital Weapons
    source: equipment
    text: Once a turning point, a friend that fights does 1 damage before the dice are rolled.
    when: sequence begins
    if: {role: fighting}
    limit: turning point
    may: true
    do: {inflict: 1, to: other}
  - {name: Sanctus-V Bioscryer Cuffs, source: equipment, applied_by: code, text: 'Once in its activation, a friend out of a fight regains D3 wounds, or sheds its APL changes or a harmful token.'}
  - {name: Scrutavore Servo-Thrall, source: equipment, applied_by: code, text: 'Once a turning point, a mission action costs 1 less AP; in a fight it is allowed, but may lose the thrall.'}
  - {name: Ammunition Reserve, source: equipment, applied_by: code, text: 'In one turning point, a second Shoot action has different Special Issue Ammunition.'}
