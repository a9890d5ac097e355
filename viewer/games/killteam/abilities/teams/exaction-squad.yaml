format: 1
keyword: Exaction Squad
rules:
  - name: Marked for Justice
    source: faction rule
    text: As a gambit, mark an enemy for the turning point, and another whenever the mark falls. Weapons have Punishing against it.
    when: gambit
    do: {select: enemy, prefer: {order: engage}, do: {give: Mark, until: turning point}}
    also:
      - {if: {other: {allegiance: enemy, token: Mark}}, do: {gain: Punishing}}
      - when: incapacitated
        who: enemy
        if: {token: Mark}
        do: {select: enemy, prefer: {order: engage}, do: {give: Mark, until: turning point}}
  - name: Ruthless Efficiency
    source: faction rule
    text: Friends in an enemy's control range do not stop it being shot, except with frag or krak grenades.
    applied_by: sight
  - name: Repress
    source: faction rule
    text: With a Repress weapon each block may block two successes, and it resolves the first die when it retaliates.
    if: {weapon_rule: Repress*}
    do: {double_block: each}
    also:
      - when: sequence begins
        if: {role: retaliating, weapon_rule: Repress*}
        do: {resolves_first: true}
        until: sequence
  - name: Concealed Position
    source: weapon rule
    text: The weapon is only for the operative's first Shoot action of the battle.
    if: {token: Position Revealed, weapon_rule: Concealed Position*}
    do: {forbid_weapon: it is only for its first Shoot action}
    also:
      - when: sequence ends
        if: {role: shooting, keyword: Marksman}
        do: {give: Position Revealed}

  - name: Signal
    source: unique action
    text: Another visible friend has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false, visible: true}, do: {change_apl: 1}}
  - name: Close Quarters Vigilance
    source: ability
    text: It may shoot from enemy control range, but not after a Charge or on Guard.
    applied_by: sight
  - name: Stubborn Subjugator
    source: ability
    text: Nothing worsens the Hit of its melee weapons.
    if: {weapon_type: melee}
    do: {steady_hit: true}
  - name: First in the Field
    source: ability
    text: As a gambit in the first turning point, it may Reposition from wholly within its drop zone.
    when: gambit
    if: {not: {from_turning_point: 2}, in_drop_zone: true}
    do: {free_action: Reposition}
  - name: Spot
    source: unique action
    text: For the turning point, friends have Seek Light against an enemy that it sees within 8", and don't find it obscured.
    do:
      select: enemy
      if: {within: 8, visible: true}
      prefer: {order: conceal}
      do: {give: Spotted, until: turning point}
    also:
      - {who: enemy, outlasts_bearer: true, if: {token: Spotted}, do: {tick: Spot}}
  - name: Optics
    source: unique action
    text: Until its next activation its shotgun's targets are not obscured, and the concealed and stationary profiles have Lethal 5+.
    do: {tick: Optics}
    until: start of next activation
    advice: {not: {performed: Shoot}}
    also:
      - {if: {token: Optics, weapon: [(concealed), (stationary)]}, do: {gain: Lethal 5+}}
  - name: Acute Focus
    source: ability
    text: Once in its activation, Pick Up Marker, Place Marker, Veriscant or a mission action costs 1 less AP.
    if: {action: [Pick Up Marker, Place Marker, Veriscant, mission], activating: true, not: {token: Focus Used}}
    do: {extra_ap: -1}
    also:
      - when: before action
        if: {action: [Pick Up Marker, Place Marker, Veriscant, mission], activating: true, free: false}
        do: {give: Focus Used, until: activation, quietly: true}
  - name: Veriscant
    source: unique action
    text: Until its next activation, friends have Lethal 5+ and Severe against one enemy that it sees.
    do:
      select: enemy
      if: {visible: true}
      prefer: {order: engage}
      do: [{for_each: enemy, if: {token: Scanned}, do: {remove: Scanned}}, {give: Scanned}]
    also:
      - who: friend
        if: {other: {allegiance: enemy, token: Scanned}, bearer: {incapacitated: false}}
        do: {gain: [Lethal 5+, Severe]}
      - {when: activated, do: {for_each: enemy, if: {token: Scanned}, do: {remove: Scanned}}}
  - name: Engendered Focus
    source: ability
    text: It may ignore any change to its stats or its weapons', apart from its Save.
    when: activated
  - name: Zealous Dedication
    source: ability
    text: Each die that does 3 or more damage to it does 1 less on a 5+.
    do: {lessen_damage_from: 3, on: 5+}
  - name: Castigator's Arrest
    source: ability
    text: An enemy that is the only one in its control range can't Fall Back.
    who: enemy
    if:
      action: Fall Back
      bearer: {control_range: true, not: {at_least: {count: 2, of: enemy, if: {control_range: true}}}}
    do: {forbid: the Castigator holds it}
  - name: Medic!
    source: ability
    text: The first time in a turning point that a friend which it sees within 3" would fall, that one may stay on 1 wound and Dash to it. Both lose 1 APL.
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
    text: A friend in its control range regains 2D3 wounds, unless Medic! saved it in this turning point.
    do: {select: friend, if: {wounded: true, not: {token: Saved}, control_range: true}, prefer: {injured: true}, do: {regain: 2D3}}
  - name: Handler
    source: ability
    text: A ready Cyber-mastiff may activate with it, and they take their actions in any order.
    when: activated
  - name: Attack Pattern
    source: ability
    text: 'As a gambit in the first turning point the Cyber-mastiff takes two of: Relentless in melee, 2" more Move, and a Save 1 better.'
    when: gambit
    if: {not: {from_turning_point: 2}}
    do:
      select: friend
      if: {keyword: R-VR Cyber-Mastiff}
      do:
        - {pick: first pattern, from: [Aggressive, Swift, Defensive], to: it}
        - {pick: second pattern, from: [Aggressive, Swift, Defensive], to: it}
    also:
      - {who: friend, outlasts_bearer: true, if: {picked: Aggressive, weapon_type: melee}, do: {gain: Relentless}}
      - {who: friend, outlasts_bearer: true, if: {picked: Swift}, do: {move: 2}}
      - {who: friend, outlasts_bearer: true, if: {picked: Defensive}, do: {improve_save: 1}}
  - name: R-VR Command
    source: unique action
    text: It changes one of the Cyber-mastiff's attack patterns for the third.
    ap: 0
    worth: 0
    do:
      select: friend
      if: {picked: [Aggressive, Swift, Defensive]}
      do:
        ask: Change its first pattern, and not its second?
        do: {pick: first pattern, from: [Aggressive, Swift, Defensive], to: it}
        else: {pick: second pattern, from: [Aggressive, Swift, Defensive], to: it}
  - name: Beast
    source: ability
    text: It only moves, fights, guards, apprehends and handles markers, and uses only its own weapons.
    if: {not: {action: [Apprehend, Charge, Dash, Fall Back, Fight, Guard, Reposition, Pick Up Marker, Place Marker]}}
    do: {forbid: it is a beast}
    also:
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Apprehend
    source: unique action
    text: While one enemy stays in its control range, that one can't Fall Back, and hits on 1 more unless it is injured.
    ap: 0
    in_melee: true
    do:
      select: enemy
      if: {control_range: true}
      do: [{for_each: enemy, if: {token: Apprehended}, do: {remove: Apprehended}}, {give: Apprehended}]
    also:
      - {who: enemy, if: {token: Apprehended, not: {injury_changes: Hit}, bearer: {control_range: true}}, do: {improve_hit: -1}}
      - {who: enemy, if: {token: Apprehended, action: Fall Back, bearer: {control_range: true}}, do: {forbid: the Cyber-mastiff holds it}}
      - when: move ends
        who: any
        do: {for_each: enemy, and_it: true, if: {token: Apprehended, bearer: {control_range: false}}, do: {remove: Apprehended}}
  - name: Assault Shield
    source: ability
    text: With the dominator maul and assault shield, its Save is 3+.
    if: {armed_with: Dominator maul & assault shield}
    do: {save: 3+}
  - name: Nuncio-aquila
    source: ability
    text: Enemies within 3" of its marker, or else of it, pay 1 more AP for Pick Up Marker and mission actions, and total 1 less APL for control.
    when: activated
    who: enemy
    if: {contests_objective: true}
  - name: Deploy Nuncio-Aquila
    source: unique action
    text: For 0 AP it places its marker within 6" across, or moves that as far.
    when: action

  - name: Terminal Decree
    source: strategy ploy
    text: Balanced when shooting an enemy within 6", or for a Gunner at any range.
    if: {role: shooting, any: [{keyword: Gunner}, {other: {allegiance: enemy}, within: 6}]}
    do: {gain: Balanced}
    advice: {from_turning_point: 2}
  - name: Dispense Justice
    source: strategy ploy
    text: Ceaseless in a fight, unless it has moved more than its Move in this activation.
    if: {weapon_type: melee, any: [{activating: false}, {within_move: true}]}
    do: {gain: Ceaseless}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 6}}}}
  - name: Guilt Reveals Itself
    source: strategy ploy
    text: Cover does not stop an enemy within 4" being picked as a target.
    do: {tick: Guilt Reveals Itself}
    advice: {cp: 2, enemy: {order: conceal, friend: {within: 8}}}
  - name: Inviolate Jurisdiction
    source: strategy ploy
    text: A friend within 2" of an objective marker or an enemy may re-roll one defence die.
    if: {any: [{near_objective: 2}, {enemy: {within: 2}}]}
    do: {reroll_defence: one}
    advice: {cp: 2, at_least: {count: 2, of: friend, if: {near_objective: 2}}}

  - name: Brutal Backup
    source: firefight ploy
    text: Another friend may Fight an enemy that is in the active friend's control range.
    when: between actions
    if: {activating: true}
    do:
      select: enemy
      if: {control_range: true, friend: {activating: false, control_range: true}}
      do: {select: friend, if: {activating: false, control_range: true}, do: {free_action: Fight, against: other}}
  - name: Execution Order
    source: firefight ploy
    text: After an enemy's mission action, or as the phase ends with it controlling an objective, a friend may activate to attack it just before it next does.
    when: after action
    who: enemy
    if: {action: mission, not: {action: Operate Hatch}}
  - name: Exact Punishment
    source: firefight ploy
    text: A friend that survives an attack from within 6" may Shoot or Fight the attacker.
    when: after action
    who: enemy
    if: {action: [Shoot, Fight], incapacitated: false}
    do:
      select: friend
      if: {token: Attacked, within: 6, any: [{control_range: true}, {order: engage, engaged: false}]}
      do:
        either:
          - {name: Shoot, do: {free_action: Shoot, against: other}}
          - {name: Fight, do: {free_action: Fight, against: other}}
    also:
      - {when: sequence ends, if: {role: [shot, retaliating]}, do: {give: Attacked, until: activation, quietly: true}}
      - {when: before action, who: enemy, do: {for_each: friend, if: {token: Attacked}, do: {remove: Attacked}}}
  - name: Long Arm of the Emperor's Law
    source: firefight ploy
    text: For the active friend's next Shoot action, Range is 3" longer, but not for frag or krak grenades.
    when: between actions
    if: {order: engage}
    do: {tick: Long Arm of the Emperor's Law}
    until: activation
    advice: {cp: 99}
    also:
      - {when: after action, if: {action: Shoot, token: Long Arm of the Emperor's Law}, do: {remove: Long Arm of the Emperor's Law}}

  - name: Manacles
    source: equipment
    text: Once a turning point, a friend stops its only near enemy's Fall Back on a 4+ of two D6, or of one if that has more Wounds.
    when: before action
    who: enemy
    if: {action: Fall Back, not: {side_token: Manacles}}
    may: true
    do:
      select: friend
      if: {control_range: true, not: {at_least: {count: 2, of: enemy, if: {control_range: true}}}}
      prefer: {other: {more_wounds: false}}
      do:
        - roll: 4+
          do: {give: Snared, to: other, until: action}
          else: {if: {other: {more_wounds: false}}, do: {roll: 4+, do: {give: Snared, to: other, until: action}}}
        - if: {other: {token: Snared}}
          do: [{prevent: refunded, for_activation: true}, {give: Manacles, to: side, until: turning point}]
  - name: Strobing Phosphor-Lumen
    source: equipment
    text: An enemy within 2" of the friend that it attacks can't re-roll 1s.
    when: dice rolled
    who: enemy
    if: {role: [shooting, fighting, retaliating], other: {allegiance: friend}, within: 2}
    do: {spoil: 1}
  - name: Special-Issue Shells
    source: equipment
    text: Twice a turning point, a shotgun or shotpistol has Saturate, Torrent 1" with one more target, or Piercing 1 against a Save of 3+.
    when: before action
    if: {action: Shoot, weapon: [Combat shotgun, Executioner shotgun, shotpistol]}
    limit: turning point
    uses: 2
    may: true
    do:
      either:
        - {name: Piercing 1, if: {other: {save_stat: 3+}}, do: {give: Piercing shells, until: action}}
        - {name: Saturate, do: {give: Saturating shells, until: action}}
        - {name: 'Torrent 1"', do: {give: Scattering shells, until: action}}
    also:
      - {if: {token: Piercing shells, role: shooting}, do: {gain: Piercing 1}}
      - {if: {token: Saturating shells, role: shooting}, do: {gain: Saturate}}
      - {if: {token: Scattering shells, role: shooting}, do: [{gain: 'Torrent 1"'}, {one_secondary: true}]}
  - name: Reinforced Mirror-Visor
    source: equipment
    text: Friends ignore losses of APL, and enemies' Shock.
    do: [{ignore_apl_changes: losses}, {against: {lose: Shock}}]
