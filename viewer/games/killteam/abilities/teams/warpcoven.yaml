format: 1
keyword: Warpcoven
rules:
  - name: Astartes
    source: faction rule
    text: A Heretic Astartes has two Shoot or two Fight actions in an activation, and counteracts on either order.
    if: {keyword: Heretic Astartes}
    do:
      - {twice: [Shoot, Fight], dearer: [Soulreaper cannon, Warpflamer], not_same: Psychic}
      - on_conceal: counteract
  - name: Boons of Tzeentch
    source: faction rule
    text: Each Sorcerer picks a different boon for the battle.
    when: selection
    who: friend
    if: {keyword: Sorcerer}
    do:
      pick: boon
      from: [Time-Walk, Twist of Fate, Incorporeal Sight, Warp Swell, Echoes from the Warp, Mutant Appendage, Master of the Immaterium, Immaterial Flight, Astral Bombardment]
      to: it
      distinct: true

  - name: Sorcerous Scrolls
    source: equipment
    text: Once a battle, a Sorcerer changes its boon as it activates or counteracts.
    when: activation begins  # before Echoes from the Warp, which it may pick
    if: {keyword: Sorcerer}
    limit: battle
    may: true
    do:
      pick: boon
      from: [Time-Walk, Twist of Fate, Incorporeal Sight, Warp Swell, Echoes from the Warp, Mutant Appendage, Master of the Immaterium, Immaterial Flight, Astral Bombardment]
      to: it
      distinct: true
    advice: {cp: 99}

  - name: Incorporeal Sight
    source: option
    text: It shoots with Saturate, and its targets are not obscured.
    do: {tick: Incorporeal Sight}
  - name: Time-Walk
    source: option
    text: It has 1" more Move.
    do: {move: 1}
  - name: Echoes from the Warp
    source: option
    text: Once a battle its counteraction has a second, different action, and it may change its order first.
    when: activation begins
    if: {counteracting: true}
    limit: battle
    may: true
    do:
      - ask: Does it change its order?
        advice: {order: conceal}
        do: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}
      - longer_counteraction: 1
    until: activation
  - name: Warp Swell
    source: option
    text: Its melee weapons have 1 more Normal Dmg.
    if: {weapon_type: melee}
    do: {normal_damage: 1}
  - name: Master of the Immaterium
    source: option
    text: Its Psychic actions reach 3" farther. The game allows that for Reconstitution Ritual.
    applied_by: another rule  # as a part of each action that has a distance
  - name: Immaterial Flight
    source: option
    text: Once a turning point it may fly its Move, in place of a Charge or Reposition in its activation.
    if: {activating: true}
    do: {flies: [Charge, Reposition]}
    also:
      - {when: before action, if: {flying: true}, do: {give: Has Flown, until: turning point, quietly: true}}
      - {if: {flying: true, token: Has Flown}, do: {forbid: it has flown in this turning point}}
  - name: Astral Bombardment
    source: option
    text: One of its Psychic ranged weapons has Devastating 1, or a wider one.
    when: [selection, activation begins]
    who: friend
    if: {keyword: Warpfire, not: {picked: [Firestorm, Mindburn]}}
    do: {pick: bombardment, from: [Firestorm, Mindburn], to: it}
    also:
      - {if: {weapon: Doombolt}, do: {swap: Devastating 2, instead: 2" Devastating 2}}
      - {if: {weapon: Fluxblast}, do: {gain: Devastating 1}}
      - when: before action  # a target that is valid only with Seek Light settles the choice
        if:
          any: [{weapon: Firestorm, picked: Firestorm}, {weapon: Mindburn, picked: Mindburn}]
          other: {valid_target: true}
        may: true
        do: [{lose: Seek Light}, {gain: Devastating 1}]
        until: action
  - name: Twist of Fate
    source: option
    text: Its Psychic ranged weapons have Piercing Crits 1.
    if: {weapon_type: ranged, weapon_rule: Psychic}
    do: {gain: Piercing Crits 1}
  - name: Mutant Appendage
    source: option
    text: Enemies don't stop it picking up markers or performing mission actions, and one marker or mission action in an activation costs 1 less AP.
    do: {while_engaged: [Pick Up Marker, mission]}
    also:
      - if: {action: [Pick Up Marker, Place Marker, mission], activating: true, not: {token: Reached}}
        do: {extra_ap: -1}
      - when: before action
        if: {action: [Pick Up Marker, Place Marker, mission], free: false}
        do: {give: Reached, until: activation}

  - name: Protected by Fate
    source: unique action
    text: Until its next activation, a visible friend re-rolls any of its defence dice.
    psychic: true
    do:
      select: friend
      if: {visible: true}
      prefer: {order: engage}
      do: [{for_each: friend, do: {remove: Fated}}, {give: Fated}]
    worth: 0.08
    also:
      - {who: friend, if: {token: Fated}, do: {reroll_defence: any}}
      - {when: [activated, incapacitated], do: {for_each: friend, and_it: true, do: {remove: Fated}}}
  - name: Ravage Destiny
    source: unique action
    text: Until its next activation, a visible enemy within 9" must re-roll its attack sixes, and counts 1 less for control.
    psychic: true
    do:
      select: enemy
      if: {any: [{within: 9}, {other: {picked: Master of the Immaterium}, within: 12}], visible: true}
      prefer: {order: engage, ready: true}
      do: [{for_each: enemy, do: {remove: Ravaged}}, {give: Ravaged}]
    worth: 0.08
    also:
      - {who: enemy, if: {token: Ravaged}, do: {control: -1}}
      - {when: dice rolled, who: enemy, if: {token: Ravaged, not: {role: shot}}, do: {must_reroll: 6}}
      - {when: [activated, incapacitated], do: {for_each: enemy, do: {remove: Ravaged}}}
  - name: Reconstitution Ritual
    source: unique action
    text: A visible friend within 6" regains 2D3 wounds.
    psychic: true
    do:
      select: friend
      if:
        wounded: true
        any: [{within: 6}, {other: {picked: Master of the Immaterium}, within: 9}]
        visible: true
      prefer: {injured: true}
      do: {regain: 2D3}
  - name: Temporal Flux
    source: unique action
    text: A visible friend within 6" returns to where it stands now at the end of its next activation.
    applied_by: code
  - name: Alight
    source: unique action
    text: Until its next activation, friends have Ceaseless against a visible enemy.
    psychic: true
    do:
      select: enemy
      if: {visible: true}
      prefer: {order: engage}
      do: [{for_each: enemy, do: {remove: Alight}}, {give: Alight}]
    worth: 0.08
    also:
      - {who: friend, if: {other: {allegiance: enemy, token: Alight}}, do: {gain: Ceaseless}}
      - {when: [activated, incapacitated], do: {for_each: enemy, do: {remove: Alight}}}
  - name: Mindburn
    source: weapon rule
    text: Its critical damage makes the target hit on 1 more, unless injury does that, through its next activation or until this is used again.
    when: die inflicts
    if: {weapon_rule: Mindburn*, critical_success: true}
    do: {give: Mindburn, to: other, until: end of next activation}
    also:
      - {when: before action, if: {weapon_rule: Mindburn*}, do: {for_each: any, do: {remove: Mindburn}}}
      - {who: any, if: {token: Mindburn, not: {injury_changes: Hit}}, do: {improve_hit: -1}}
  - name: Sorcerous Automata
    source: ability
    text: It has 1 less APL for an activation that starts with no Sorcerer within 9".
    when: activated
    if: {not: {friend: {keyword: Sorcerer, within: 9}}}
    do: {change_apl: -1, this_activation: true}
  - name: Icon Bearer
    source: ability
    text: Its APL counts as 1 more for the control of markers.
    do: {control: 1}
  - name: Slow and Purposeful
    source: ability
    text: It shoots with Ceaseless before any Charge or Reposition, or in a counteraction.
    if: {role: shooting, any: [{not: {performed: [Charge, Reposition]}}, {counteracting: true}]}
    do: {gain: Ceaseless}
  - name: Savage Brutality
    source: ability
    text: After its first Fight action in an activation, it may fight again for free.
    when: after action
    if: {action: Fight, activating: true}
    limit: activation
    do: {free_action: Fight, again: true}
  - name: Brayhorn
    source: unique action
    text: Tzaangors have 1" more Move for the turning point.
    do: {give: Brayhorn, to: side, until: turning point}
    advice: {at_least: {count: 2, of: friend, if: {keyword: Tzaangor, ready: true}}}
    worth: 0.08
    also:
      - {who: friend, outlasts_bearer: true, if: {keyword: Tzaangor, side_token: Brayhorn}, do: {move: 1}}
  - name: Herd Banner
    source: ability
    text: Normal Dmg of 3 or more does 1 less to Tzaangors that it sees within 3".
    who: friend
    if: {keyword: Tzaangor, bearer: {within: 3, sees: true}}
    do: {lessen_damage_from: 3, criticals: false}
  - name: Relic Hunters
    source: ability
    text: Once a battle, one Warrior's marker or mission action in the enemy's territory costs 1 less AP.
    when: between actions
    if: {territory: enemy, not: {side_token: Relic Found}}
    do: [{give: Relic Found, to: side, quietly: true}, {extra_ap: -1}]
    until: action
    while: {action: [Pick Up Marker, Place Marker, mission]}
    advice: {contests_objective: true}
  - name: Shield
    source: weapon rule
    text: Its Save is 4+, and each of its blocks may block two successes.
    if: {armed_with_rule: Shield*}
    do: {save: 4+}
    also:
      - {if: {weapon_rule: Shield*}, do: {double_block: each}}

  - name: Aetherial Warding
    source: strategy ploy
    text: Piercing 1 against friends is Piercing Crits 1.
    if: {role: shot}
    do: {against: {swap: Piercing 1, instead: Piercing Crits 1}}
    advice: {from_turning_point: 2, cp: 2}
  - name: Brotherhood of Sorcerers
    source: strategy ploy
    text: A Sorcerer's Psychic weapons have Balanced, or Ceaseless with another Sorcerer within 9".
    if: {keyword: Sorcerer, weapon_rule: Psychic, friend: {keyword: Sorcerer, within: 9}}
    do: {gain: Ceaseless}
    advice: {from_turning_point: 2}
    also:
      - if: {keyword: Sorcerer, weapon_rule: Psychic, not: {friend: {keyword: Sorcerer, within: 9}}}
        do: {gain: Balanced}
  - name: Fate Itself Is My Weapon
    source: strategy ploy
    text: Two D6 are kept, to replace attack dice of either side. If they add up to less than 9, only one is used.
    when: gambit
  - name: Savage Herd
    source: strategy ploy
    text: Tzaangors' melee weapons have Accurate 1, and Severe if they are assisted or fight within 6" and sight of a Sorcerer.
    when: gambit

  - name: All Is Dust
    source: firefight ploy
    text: The Normal Dmg of one die does 1 damage to a Rubric Marine.
    when: die suffered
    if: {keyword: Rubric Marine, critical: false}
    do: [{die_damage: -9, least: 1}]
    advice: {damage_at_least: 4}
  - name: Capricious Plan
    source: firefight ploy
    text: As its activation ends, a Sorcerer Dashes for free, whatever it has performed, or changes its order.
    when: activation ends
    if: {keyword: Sorcerer}
    do:
      ask: Does it Dash, and not change its order?
      advice: {order: conceal}
      do: {free_action: Dash, regardless: true}
      else: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}
    advice: {order: engage, engaged: false, cp: 2}
  - name: Mutant Herd
    source: firefight ploy
    text: Two Tzaangors within 2" and sight activate together.
    when: activated
    if: {keyword: Tzaangor, friend: {keyword: Tzaangor, ready: true, within: 2}}
  - name: Psychic Cabal
    source: firefight ploy
    text: For its activation, a Sorcerer borrows a Psychic action or ranged weapon from another within 9" and sight.
    when: activated
    if: {keyword: Sorcerer, friend: {keyword: Sorcerer, within: 9}}

  - name: Ensorcelled Rounds
    source: equipment
    text: Inferno boltguns, inferno bolt pistols and autopistols have Devastating 1.
    if: {weapon: [Inferno boltgun, Inferno bolt pistol, Autopistol]}
    do: {gain: Devastating 1}
  - name: Daemonmaw Weapons
    source: equipment
    text: Rubric Marines have 1 more melee Atk, and retaliate with Accurate 1.
    if: {keyword: Rubric Marine, weapon_type: melee}
    do: {attacks: 1}
    also:
      - {if: {keyword: Rubric Marine, role: retaliating}, do: {gain: Accurate 1}}
  - name: Arcane Robes
    source: equipment
    text: Once a turning point, a critical success does Normal Dmg to a Sorcerer.
    when: die suffered
    if: {keyword: Sorcerer, critical: true}
    limit: turning point
    may: true
    do: {inflict_normal: true}
