format: 1
keyword: Inquisitorial Agent
never_borrows: [Relay Orders, Second in Command, Veteran Guardsman]
rules:
  - name: Inquisitorial Requisition
    source: faction rule
    text: The team may borrow operatives from one of six groups, without their teams' ploys and equipment.
    applied_by: code

  - name: Inquisitorial Tomes
    source: ability
    text: 'It and the Tome-Skull each take a tome: friends have 1 more Atk against enemies within 2", or enemies 1 less against friends within 2".'
    when: [gambit, activated]
    do:
      - either:
          - {name: Denunciation, do: [{remove: Sanctification}, {give: Denunciation}]}
          - {name: Sanctification, do: [{remove: Denunciation}, {give: Sanctification}]}
      - for_each: friend
        if: {keyword: Consecrated Tome}
        do:
          - either:
              - {name: Denunciation, do: [{remove: Sanctification}, {give: Denunciation}]}
              - {name: Sanctification, do: [{remove: Denunciation}, {give: Sanctification}]}
    also:
      - who: friend
        outlasts_bearer: true
        if: {other: {allegiance: enemy, friend: {token: Denunciation, within: 2}}}
        do: {attacks: 1}
      - who: friend
        outlasts_bearer: true
        if: {other: {allegiance: enemy}, any: [{token: Sanctification}, {friend: {token: Sanctification, within: 2}}]}
        do: {against: {attacks: -1}}
  - name: Consecrated Tome
    source: ability
    text: It keeps its tome after the Interrogator falls.
    applied_by: another rule  # as a part of Inquisitorial Tomes
  - name: Expendable
    source: ability
    text: It does not count for the kill op, or for surviving or being incapacitated.
    do: {expendable: true}
  - name: Scrivener
    source: ability
    text: The team gains 1 CP, up to 2 a turning point, whenever the opponent repeats a ploy.
    when: gambit
  - name: Irrefutable Report
    source: ability
    text: It controls any objective or mission marker that it contests.
    when: activation ends
    if: {contests_objective: true}
  - name: Lightly Armed
    source: ability
    text: It uses only the weapons on its datacard, and the Autosavant performs no unique actions.
    if: {own_weapon: false}
    do: {forbid_weapon: it uses only the weapons on its datacard}
    also:
      - {if: {keyword: Autosavant, action: unique}, do: {forbid: it performs no unique actions}}
  - name: Irrepressible Purpose
    source: ability
    text: It strikes once more as it falls in a fight.
    do: {last_strike: true}
  - name: Zealot
    source: ability
    text: Each die that does 3 or more damage to it does 1 less on a 5+.
    if: {keyword: Questkeeper}  # since a borrowed Death Korps Zealot has this name as a keyword
    do: {lessen_damage_from: 3, on: 5+}
  - name: Hunter
    source: ability
    text: It may Charge on Conceal.
    do: {on_conceal: charge}
  - name: Weathered
    source: ability
    text: Once a turning point it ignores a normal strike.
    when: die suffered
    if: {role: [fighting, retaliating], critical_success: false}
    limit: turning point
    may: true
    do: {ignore_damage: true}
  - name: No Escape
    source: ability
    text: A roll may stop an enemy from falling back from it, and that AP is lost.
    when: before action
    who: enemy
    if: {action: Fall Back, bearer: {control_range: true}}
    may: true
    do:
      roll: 3+
      do:
        if:
          any:
            - result: 5
            - {result: 4, any: [{wounded: true}, {bearer: {other: {more_wounds: false}}}]}
            - {wounded: true, bearer: {other: {more_wounds: false}}}
        do: [{prevent: lost, for_activation: true}]
  - name: Extract Information
    source: ability
    text: The team gains 1 CP when an enemy falls in its control range.
    when: incapacitated
    who: enemy
    if: {bearer: {control_range: true}}
    do: {gain_cp: 1}
  - name: Lobotomised
    source: ability
    text: It has 1 more APL for an activation that starts within 3" and sight of a friend that is no Gun Servitor.
    when: activated
    if: {friend: {not: {keyword: Gun Servitor}, within: 3, any: [{visible: true}, {sees: true}]}}
    do: {change_apl: 1, this_activation: true}
  - name: Hexorcise
    source: ability
    text: Enemies that it sees within 6" can't re-roll attack or defence dice.
    who: enemy
    if: {bearer: {within: 6, sees: true}}
    do: [{no_rerolls: true}, {no_defence_rerolls: true}]
  - name: Chasten
    source: unique action
    text: A valid target within 6" loses one rule of its datacard through its next activation.
    when: action
  - name: Icon Bearer
    source: ability
    text: Its APL counts as 1 more for the control of markers.
    do: {control: 1}
  - name: Scry
    source: unique action
    text: Until its next activation, a friend within 6" improves one die in each attack, or in each defence.
    psychic: true
    do:
      select: friend
      if: {within: 6}
      prefer: {order: engage}
      do:
        - {for_each: friend, and_it: true, do: [{remove: Guidance}, {remove: Protection}]}
        - either: [{name: Guidance, do: {give: Guidance}}, {name: Protection, do: {give: Protection}}]
    worth: 0.08
    also:
      - when: retaining
        who: friend
        if: {any: [{token: Guidance, not: {role: shot}}, {token: Protection, role: shot}]}
        do:
          either:
            - {name: A fail as a normal success, do: {retain: fail as normal}}
            - {name: A normal success as a critical one, do: {retain: normal as critical}}
            - name: Neither
      - when: [activated, incapacitated]
        do: {for_each: friend, and_it: true, do: [{remove: Guidance}, {remove: Protection}]}
  - name: Chem-mask
    source: ability
    text: It ignores losses of APL, injury, and enemies' Shock and Stun.
    do: [{ignore_apl_changes: losses}, {ignore_injury: [Move, Hit]}, {against: {lose: [Shock, Stun]}}]
  - name: Cruel
    source: ability
    text: It has Relentless against a wounded enemy.
    if: {other: {allegiance: enemy, wounded: true}}
    do: {gain: Relentless}
  - name: Pistolier
    source: ability
    text: Nothing worsens the Hit of its ranged weapons.
    if: {weapon_type: ranged}
    do: {steady_hit: true}
  - name: Pistol Barrage
    source: unique action
    text: On Engage, in place of a Shoot action, it shoots once with each pistol.
    if: {order: engage, not: {performed: Shoot}}
    do:
      either:
        - name: Plasma pistol first
          do: [{free_action: Shoot, weapon: plasma pistol}, {free_action: Shoot, weapon: autopistol, again: true}]
        - name: Autopistol first
          do: [{free_action: Shoot, weapon: autopistol}, {free_action: Shoot, weapon: plasma pistol, again: true}]
    worth: 1
  - name: Psychic Null
    source: ability
    text: Psychic weapons and actions do nothing to it, and those within 6" of it lose their Psychic rules.
    do: {ignore_psychic: true}
    also:
      - {who: any, if: {bearer: {within: 6}}, do: {nullify: it is within 6" of a Sister of Silence}}

  - name: Machine
    source: ability
    text: The Tome-Skull only moves, never retaliates or assists, and counts 1 less for control.
    do: [{never_assists: true}, {control: -1}, {forbid_weapon: it is a machine}]
    also:
      - {if: {not: {action: [Charge, Dash, Fall Back, Reposition]}}, do: {forbid: it is a machine}}
  - name: Group Activation
    source: ability
    text: The Tome-Skull and the Interrogator activate one straight after the other.
    when: activation ends
    if: {not: {token: following}}
    do: {select: friend, if: {keyword: Interrogator, ready: true}, do: {activate_next: must}}
    also:
      - when: activation ends
        who: friend
        if: {keyword: Interrogator, not: {token: following}}
        do: {select: friend, if: {keyword: Tome-Skull, ready: true}, do: {activate_next: must}}
  - name: Signal
    source: unique action
    text: Twice in the Scion's activation, any other friend has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false}, prefer: {apl_at_most: 2}, do: {change_apl: 1}}
    also:
      - do: {twice: Signal}
  - name: Medic!
    source: ability
    text: Once a turning point it keeps a visible friend within 3" at 1 wound. Give that one a Saved token for the turning point.
    when: would be incapacitated
    who: friend
    if:
      engaged: false
      bearer: {itself: false, incapacitated: false, not: {token: Medic!}, targeted: false, engaged: false, within: 3, sees: true}
    do:
      - {give: Medic!, to: bearer, until: turning point, quietly: true}
      - {ask: 'is it saved?', do: {rescue: Saved}}
    also: [{do: {aura: 3}}]
  - name: Medikit
    source: unique action
    text: A friend in its control range regains 2D3 wounds, unless it was just saved.
    do: {select: friend, if: {wounded: true, not: {token: Saved}, control_range: true}, do: {regain: 2D3}}
  - name: Adaptive Equipment
    source: ability
    text: In each turning point one Trooper may throw a smoke grenade, and one a stun grenade, without using up equipment.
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

  # Requisitioned operatives' rules are read from their home teams' files, but for those in code.
  - {name: Mine Layer, source: ability, applied_by: code, text: The Sapper carries a mine that it may place.}
  - {name: Detonate, source: weapon rule, applied_by: code, text: The Sapper shoots all who are near its mine.}
  - {name: Melta Mine, source: ability, applied_by: code, text: 'It carries a mine, and Dashes away when it places it.'}
  - {name: Proximity Mine, source: ability, applied_by: code, text: Its mine stops the first other operative that comes to it and does 2D6+3 damage.}
  - {name: Relay Orders, source: ability, applied_by: code, text: 'It does nothing, as this team gives no orders.'}
  - {name: Second in Command, source: ability, applied_by: code, text: 'It does nothing, as this team gives no orders.'}
  - {name: Veteran Guardsman, source: ability, applied_by: code, text: 'It does nothing, as this team gives no orders.'}

  - name: Denounce
    source: strategy ploy
    text: One enemy can't activate until D3 others have. Each use costs 1 more CP than the last.
    when: gambit
  - name: Irrefutable Jurisdiction
    source: strategy ploy
    text: A friend within 3" of an objective marker re-rolls one defence die, or those of one number if it contests it.
    if: {near_objective: 3, contests_objective: false}
    do: {reroll_defence: one}
    advice: {at_least: {count: 3, of: friend, if: {near_objective: 3}}}
    also:
      - {if: {contests_objective: true}, do: {reroll_defence: number}}
  - name: Intense Scrutiny
    source: strategy ploy
    text: Cover does not stop a friend picking an enemy within 4".
    do: {tick: Intense Scrutiny}
    advice: {from_turning_point: 2, cp: 2}
  - name: Quarry
    source: strategy ploy
    text: Friends have Ceaseless against one enemy, and against another whenever that one falls.
    do: {select: enemy, prefer: {order: engage}, do: {give: Quarry, until: turning point}}
    advice: {from_turning_point: 2}
    also:
      - {if: {other: {allegiance: enemy, token: Quarry}}, do: {gain: Ceaseless}}
      - when: incapacitated
        who: enemy
        if: {token: Quarry}
        do: {select: enemy, prefer: {order: engage}, do: {give: Quarry, until: turning point}}

  - name: Absolute Authority
    source: firefight ploy
    text: A ploy that the opponent pays for is stopped and refunded. Each ploy can be stopped once a battle.
    when: gambit
  - name: Intimidating Presence
    source: firefight ploy
    text: An enemy that a friend sees within 3", or the Mystic within 6", pays 1 more AP for a marker or mission action.
    when: before action
    who: enemy
    if: {action: [mission, Pick Up Marker]}
  - name: Relentless in Pursuit
    source: firefight ploy
    text: A ready friend follows an enemy that moves from within 2" of it.
    when: before action
    who: enemy
    if: {action: [Charge, Dash, Fall Back, Reposition], friend: {ready: true, within: 2}}
  - name: The Emperor's Will
    source: firefight ploy
    text: A friend ignores changes to its stats and its weapons' for its activation.
    when: activated
    if: {injured: true}

  - name: Combat Daggers
    source: equipment
    text: Friends have a combat dagger, with 1 more Atk for a Sister of Silence.
    do: {carry: Combat dagger}
    also:
      - {if: {keyword: Sister of Silence, weapon: Combat dagger}, do: {attacks: 1}}
  - name: Armoured Bodysuits
    source: equipment
    text: A friend with a 5+ Save, the Tome-Skull aside, keeps one defence die of 4 as a normal success.
    if: {save_stat: 5+, not: {any: [{save_stat: 4+}, {keyword: Tome-Skull}]}}
    do: {spare_save: 4}
  - name: Servo-Skull
    source: equipment
    text: Once a battle, a friend's next action costs 1 less AP if it is a mission action.
    when: between actions
    limit: battle
    do: {extra_ap: -1}
    until: action
    while: {action: mission}
    advice: {contests_objective: true}
  - name: Inquisitorial Rosette
    source: equipment
    text: Once a battle, as a friend activates, another enemy becomes the Quarry.
    when: activated
    if: {side_token: Quarry}
    limit: battle
    may: true
    do:
      select: enemy
      if: {not: {token: Quarry}}
      do: [{for_each: enemy, do: {remove: Quarry}}, {give: Quarry, until: turning point}]
    advice: {order: engage, not: {enemy: {token: Quarry, visible: true}}}
