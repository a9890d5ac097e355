format: 1
keyword: Goremonger
rules:
  - name: Runes of Khorne
    source: faction rule
    text: A friend loses at most 8 wounds in one Shoot action.
    applied_by: code
  - name: Gore Tanks
    source: faction rule
    text: A friend's tank holds 0, 1 or 2 Gore. It starts with 1, and gains 1 for incapacitating anyone in its control range, or visible within 2".
    when: selection
    who: friend
    if: {not: {any: [{side_token: Tanks Filled}, {token: Gore}]}}
    do: {add_tokens: Gore}
    also:
      - {when: selection, do: {give: Tanks Filled, to: side, quietly: true}}
      - when: incapacitates
        if: {itself: false, any: [{control_range: true}, {within: 2, sees: true}]}
        do: {add_tokens: Gore, most: 2}
  - name: Sanguavitae
    source: faction rule
    text: Each use costs 1 Gore. An activation or counteraction has two at most, which differ and are not Mania and Fury.
    applied_by: another rule
  - name: Rejuvenate
    source: faction rule
    text: For 1 Gore, the active friend regains D3+1 wounds.
    when: between actions
    if: {wounded: true, not: {tokens: {name: Sanguavitae, least: 2}}}
    limit: activation
    do: [{add_tokens: Gore, amount: -1}, {add_tokens: Sanguavitae, until: activation}, {regain: D3+1}]
    advice: {injured: true}
  - name: Mania
    source: faction rule
    text: For 1 Gore, the active friend has 1 more APL until its next activation starts.
    when: between actions
    if: {activating: true, not: {any: [{token: Fury}, {tokens: {name: Sanguavitae, least: 2}}]}}
    limit: activation
    do: [{add_tokens: Gore, amount: -1}, {add_tokens: Sanguavitae, until: activation}, {apl: 1}]
    until: start of next activation
    advice: {from_turning_point: 2, order: engage, engaged: false}
  - name: Fury
    source: faction rule
    text: For 1 Gore, the active friend may perform a second Fight action, for free.
    when: between actions
    if: {activating: true, not: {any: [{token: Mania}, {tokens: {name: Sanguavitae, least: 2}}]}}
    limit: activation
    do: [{add_tokens: Gore, amount: -1}, {add_tokens: Sanguavitae, until: activation}, {twice: Fight}]
    until: activation
    advice: {performed: Fight, engaged: true}
    also:
      - {if: {token: Fury, action: Fight, performed: Fight}, do: {extra_ap: -9}}
  - name: Rake
    source: faction rule
    text: For 1 Gore, a Charge in a friend's activation does D3 damage to an enemy that it reaches.
    when: move ends
    if: {action: Charge, activating: true, not: {tokens: {name: Sanguavitae, least: 2}}}
    limit: activation
    may: true
    do:
      - {add_tokens: Gore, amount: -1}
      - {add_tokens: Sanguavitae, until: activation}
      - {select: enemy, if: {control_range: true}, do: {inflict: D3}}
    advice: {tokens: {name: Gore, least: 2}}
  - name: Surge
    source: faction rule
    text: For 1 Gore, a friend has 1" more Move for one Charge or Reposition. It is used just before that action.
    when: between actions
    if: {not: {tokens: {name: Sanguavitae, least: 2}}}
    limit: activation
    do: [{add_tokens: Gore, amount: -1}, {add_tokens: Sanguavitae, until: activation}, {move: 1}]
    until: activation
    while: {action: [Charge, Reposition]}
    advice: {cp: 99}
    also:
      - {when: move ends, if: {action: [Charge, Reposition]}, do: {remove: Surge}}
  - name: Rage
    source: faction rule
    text: For 1 Gore, a friend has 1 more melee Atk for one Fight action.
    when: before action
    if: {action: Fight, not: {tokens: {name: Sanguavitae, least: 2}}}
    limit: activation
    may: true
    do: [{add_tokens: Gore, amount: -1}, {add_tokens: Sanguavitae, until: activation}, {attacks: 1}]
    until: action
    while: {weapon_type: melee}

  - name: Khorne's Favour
    source: ability
    text: Once in its activation, if its tank is empty, it gains 1 Gore.
    when: between actions
    if: {activating: true, not: {token: Gore}}
    limit: activation
    do: {add_tokens: Gore}
  - name: Impending Apotheosis
    source: ability
    text: Once a battle it ignores the Normal Dmg of one die.
    when: die suffered
    if: {critical: false}
    limit: battle
    may: true
    do: {ignore_damage: true}
    advice: {any: [{damage_at_least: 4}, {wounds_left: 5}]}
  - name: Obsessive Bloodlust
    source: ability
    text: Once in its activation, if it is unengaged after a Fight action, it may Charge 2" for free and still move later.
    when: after action
    if: {action: Fight, activating: true, engaged: false}
  - name: Transfusion Ritual
    source: unique action
    text: It passes 1 Gore to another friend within 8".
    if: {token: Gore}
    do:
      select: friend
      if: {itself: false, within: 8}
      prefer: {not: {token: Gore}}
      do: [{add_tokens: Gore, amount: -1, to: other}, {add_tokens: Gore, most: 2}]
    advice: {friend: {within: 8, not: {token: Gore}}}
    worth: 0.05
  - name: Ritual
    source: weapon rule
    text: The first damage that it does in its control range in a sequence gains it 1 Gore.
    when: damage inflicted
    if: {weapon_rule: Ritual*, control_range: true}
    limit: sequence
    do: {add_tokens: Gore, most: 2}
  - name: Drag
    source: weapon rule
    text: Before damage, it may pull the target 2" closer for each unblocked success, and then discard any of them.
    when: sequence begins
    if: {role: shooting, weapon_rule: Drag*}
  - name: Incite the Hunt
    source: ability
    text: Its kills from over 2" give 1 Gore to a friend within 8" of the victim. Its pistols leave others Bleeding, which a friend within 8" may turn into 1 Gore.
    when: incapacitates
    if: {other: {allegiance: enemy}, not: {within: 2}}
    do:
      - {give: Hunted, to: other}
      - select: friend
        if: {enemy: {token: Hunted, within: 8}}
        prefer: {not: {token: Gore}}
        do: {add_tokens: Gore, most: 2}
      - {remove: Hunted, to: other}
    also:
      - when: damage inflicted
        if: {weapon: Dual autopistols, other: {allegiance: enemy, incapacitated: false}}
        do: {give: Bleeding, to: other}
      - when: between actions
        who: friend
        outlasts_bearer: true
        do:
          select: enemy
          if: {token: Bleeding, within: 8}
          do: [{remove: Bleeding}, {add_tokens: Gore, most: 2, to: other}]
        advice: {not: {tokens: {name: Gore, least: 2}}}
  - name: Dash and Spray
    source: unique action
    text: On Engage, it Dashes and shoots its focused pistols, in either order.
    if: {order: engage}
    do: [{free_actions: [Dash, Shoot]}, {forbid_weapon: this shot is with its focused pistols}]
    until: action
    while: {not: {weapon: Dual autopistols (focused)}}
    worth: 0.05
  - name: Brutish
    source: ability
    text: Critical successes do Normal Dmg to it.
    do: {criticals_as_normal: true}
  - name: Claim Skull
    source: ability
    text: Once a turning point, a kill with its great chainaxe gains 1 CP.
    when: damage inflicted
    if: {weapon: Great chainaxe, other: {allegiance: enemy, incapacitated: true}}
    limit: turning point
    do: {gain_cp: 1}
  - name: Climbing Picks
    source: ability
    text: Each of its climbs counts as 2".
    do: {short_climbs: true}
  - name: Rooftop Stalker
    source: ability
    text: It fights with Relentless after dropping from Vantage terrain 2" up, or against an enemy that stands there.
    when: sequence begins
    if: {role: fighting}

  - name: Augmented Endurance
    source: strategy ploy
    text: A friend re-rolls one defence die with 1 Gore, and any with 2.
    if: {token: Gore, not: {tokens: {name: Gore, least: 2}}}
    do: {reroll_defence: one}
    advice: {from_turning_point: 2, cp: 2}
    also:
      - {if: {tokens: {name: Gore, least: 2}}, do: {reroll_defence: any}}
  - name: Enhanced Violence
    source: strategy ploy
    text: A friend's melee weapons have Balanced with 1 Gore, and Relentless with 2.
    if: {weapon_type: melee, token: Gore, not: {tokens: {name: Gore, least: 2}}}
    do: {gain: Balanced}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
    also:
      - {if: {weapon_type: melee, tokens: {name: Gore, least: 2}}, do: {gain: Relentless}}
  - name: Gory Tenacity
    source: strategy ploy
    text: The first strike on a friend in each fight does half damage, and at least 2.
    when: die suffered
    if: {role: [fighting, retaliating]}
    limit: sequence
    do: {halve_damage_to: 2}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
  - name: Hunt for Blood
    source: strategy ploy
    text: A friend takes Engage, and may Charge up to 3" for free.
    do:
      select: friend
      prefer: {engaged: false, enemy: {within: 3}}
      do: [{change_order: engage}, {free_action: Charge, most: 3}]
    advice: {friend: {engaged: false, enemy: {within: 3}}}

  - name: Destructive Demise
    source: firefight ploy
    text: A falling friend does D3 damage, and 1 more for each Gore, to an enemy in its control range.
    when: incapacitated
    do:
      select: enemy
      if: {control_range: true}
      do:
        if: {other: {tokens: {name: Gore, least: 2}}}
        do: {inflict: D3+2}
        else: {if: {other: {token: Gore}}, do: {inflict: D3+1}, else: {inflict: D3}}
    advice: {enemy: {control_range: true, wounds_left: 3}}
  - name: Gorethirst
    source: firefight ploy
    text: A friend on Conceal takes Engage to counteract with a Charge, Shoot or Fight action.
    when: activation ends
    if: {order: conceal}
  - name: Lacerate Flesh
    source: firefight ploy
    text: An empty tank gains 1 Gore as the friend acts. Afterwards it loses 1, or the friend takes D3 damage.
    when: activation begins
    if: {not: {token: Gore}}
    do: [{add_tokens: Gore}, {give: Lacerated, until: activation, quietly: true}]
    advice: {cp: 3, order: engage}
    also:
      - when: [activation ends, counteraction ends]
        if: {token: Lacerated}
        do: {if: {token: Gore}, do: {add_tokens: Gore, amount: -1}, else: {inflict: D3}}
  - name: Unbridled Aggression
    source: firefight ploy
    text: After its re-rolls, a friend that fights after its Charge has Severe.
    when: retaining
    if: {role: fighting, activating: true, performed: Charge}

  - name: Gory Totem
    source: equipment
    text: Enemies within 3" of a marker in the team's territory can't re-roll attack dice.
    when: selection
  - name: Bloody Cadaver
    source: equipment
    text: In each Ready step, an unengaged friend that controls this marker gains 1 Gore.
    when: [selection, ready step]
  - name: Chaos Sigil
    source: equipment
    text: Once a turning point, Piercing against a friend is 1 less.
    when: defending
    if: {weapon_rule: [Piercing, Piercing Crits]}
    limit: turning point
    may: true
    do: {worsen_piercing: 1}
    until: sequence
  - name: Wrist Chains
    source: equipment
    text: Once a turning point, a chainblade, chainglaive, great chainaxe or pickrippers shoot with Range 2".
    when: activated
    if: {enemy: {within: 11}}
