format: 1
keyword: Tempestus Aquilon
rules:
  - name: Drop Insertion
    source: faction rule
    text: Up to two thirds of the team start above, and land by Drop markers in the first two turning points.
    applied_by: code
  - name: Grav-Chute
    source: faction rule
    text: The height of a drop costs no movement.
    do: {free_drops: true}

  - name: Tempestus Veteran
    source: ability
    text: Once a battle, a firefight ploy or a Command Re-roll for it is free.
    applied_by: code  # for Command Re-roll and Adjust Coordinates
    limit: battle
    do: {free_ploy: firefight ploy}
  - name: Command
    source: unique action
    text: Another visible friend within 6", not the sentry, has 1 more APL for its next activation.
    do:
      select: friend
      if: {itself: false, not: {keyword: Servo-Sentry}, support: 6, visible: true}
      do: {change_apl: 1}
  - name: Grenadier
    source: ability
    text: It never runs out of any grenade, and hits with frag and krak on 1 less.
    do: [{carry: Frag grenade}, {carry: Krak grenade}, {throws: [Smoke, Stun]}]
    also:
      - {if: {weapon: [Frag grenade, Krak grenade]}, do: {improve_hit: 1}}
      - {if: {weapon: grenade (equipment)}, do: {forbid_weapon: it has grenades of its own}}
  - {name: Gunfight, source: ability, applied_by: code, text: 'Shot from within 8", it shoots back with one die more than the enemy failed, up to four.'}
  - name: Salvo
    source: weapon rule
    text: It shoots up to two valid targets.
    if: {weapon_rule: Salvo*}
    do: {second_target: true}
  - name: Concealed Position
    source: weapon rule
    text: This profile is for its first Shoot action only.
    if: {token: has shot, weapon_rule: Concealed Position*}
    do: {forbid_weapon: it has shot before}
    also:
      - {when: sequence ends, if: {keyword: Marksman, role: shooting}, do: {give: has shot, quietly: true}}
  - name: Sniper's Vantage
    source: ability
    text: From Vantage terrain, its long-las has Severe against a target on Engage that is 2" or more below.
    if: {role: shooting, weapon: long-las, other: {order: engage}, higher_by: 2, on_vantage: true}
    do: {gain: Severe}
  - name: Vicious Knife Fighter
    source: ability
    text: When it fights, its second die may follow straight on its first.
    when: [strikes, blocks]
    if: {role: fighting}
    limit: sequence
    do: {resolve_now: either}
  - {name: Dynamic, source: ability, applied_by: code, text: 'It may Dash for free after it shoots or fights; after a Charge, only as far as that had left.'}
  - name: Machine
    source: ability
    text: It only moves and shoots with its own weapons, and never charges, retaliates or assists.
    do: {never_assists: true}
    also:
      - {if: {not: {action: [Dash, Fall Back, Reposition, Shoot]}}, do: {forbid: it is a machine}}
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only its own weapons}}
  - name: Turret
    source: ability
    text: It may Shoot twice in its activation.
    do: {twice: Shoot}
  - {name: Rapid Insertion, source: ability, applied_by: code, text: 'As a first gambit, Troopers in the drop zone Reposition to wholly within 3" of it.'}
  - {name: Swift Landing, source: ability, applied_by: code, text: It lands within 4" of a Drop marker.}

  - name: Maintain Momentum
    source: strategy ploy
    text: Friends have Severe when they shoot or fight a ready enemy.
    if: {role: [shooting, fighting], other: {allegiance: enemy, ready: true}}
    do: {gain: Severe}
    advice: {from_turning_point: 2, cp: 2}
  - name: Eye Above
    source: strategy ploy
    text: Against one enemy and those within 3" of it, friends re-roll a defence die, and one block stops two successes.
    do:
      select: enemy
      prefer: {friend: {within: 9}}
      do:
        - {give: Detected, until: turning point}
        - {for_each: enemy, if: {within: 3}, do: {give: Detected, until: turning point}}
    advice: {from_turning_point: 2, cp: 3}
    also:
      - if: {other: {allegiance: enemy, token: Detected}}
        do: [{reroll_defence: one}, {double_block: one}]
  - {name: Drop and Secure, source: strategy ploy, applied_by: code, text: 'The team has 1 more APL at one marker, and within 3" of it 1 more melee Atk, up to 4.'}
  - {name: Sudden Offensive, source: strategy ploy, applied_by: code, text: The first half of the team to activate has Balanced while it does.}

  - name: Adjust Coordinates
    source: firefight ploy
    text: A friend lands within 5" of a Drop marker, and can't Dash, Shoot or Fight in this turning point.
    applied_by: code
    also:
      - if: {token: Adjust Coordinates, action: [Dash, Shoot, Fight]}
        do: {forbid: it has used Adjust Coordinates}
  - name: Hot Drop
    source: firefight ploy
    text: A friend that has just landed or dropped 2", or is wholly in enemy territory, re-rolls any attack dice within 6".
    when: dice rolled
    if:
      role: [shooting, fighting, retaliating]
      within: 6
      any: [{token: came down}, {wholly_in_territory: enemy}]
    do: {reroll_attack: any}
    until: sequence
    advice: {fails: 2}
  - name: Progena
    source: firefight ploy
    text: As it activates, a friend other than the sentry regains 2D3 wounds, and ignores losses of APL.
    when: activated
    if: {not: {keyword: Servo-Sentry}}
    do: [{if: {wounded: true}, do: {regain: 2D3}}, {ignore_apl_changes: losses}]
    until: activation
    advice: {wounds_left: 4}
  - name: Tempestus Exemplars
    source: firefight ploy
    text: A friend of APL 2 or less, not the sentry, pays 1 less AP for one marker or mission action.
    when: between actions
    if: {activating: true, not: {keyword: Servo-Sentry}, apl_at_most: 2}
    do: {extra_ap: -1}
    until: activation
    while: {action: [Pick Up Marker, Place Marker, mission]}
    advice: {from_turning_point: 2, cp: 2, engaged: false, contests_objective: true}
    also:
      - when: after action
        if: {token: Tempestus Exemplars, action: [Pick Up Marker, Place Marker, mission]}
        do: {remove: Tempestus Exemplars}

  - name: Tempestus Dagger
    source: equipment
    text: Friends other than the sentry have a dagger; the Precursor keeps its better one.
    if: {not: {keyword: [Servo-Sentry, Precursor]}}
    do: {carry: Tempestus dagger}
  - name: Combat Stimms
    source: equipment
    text: Being injured does not change Move.
    do: {ignore_injury: Move}
  - {name: Drop Augury, source: equipment, applied_by: code, text: 'Once a battle, as one above activates, a Drop marker moves again, but no nearer to the enemy.'}
  - {name: Remote Overseer, source: equipment, applied_by: code, text: 'Once a battle, the roll for initiative may be re-rolled.'}
