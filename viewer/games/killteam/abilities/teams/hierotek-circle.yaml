format: 1
keyword: Hierotek Circle
rules:
  - name: Reanimation Protocols
    source: faction rule
    text: A friend leaves a marker the first time that it falls. In each Ready step one may return there on a 3+, with 1 wound.
    applied_by: code
  - name: Living Metal
    source: faction rule
    text: Each friend regains D3+1 wounds at the end of the Ready step.
    when: ready step
    who: friend
    do: {regain: D3+1}
  - name: Magnify
    source: faction rule
    text: The shot may be judged from another Cryptek or Apprentek, and then has Ceaseless.
    applied_by: code

  - name: Chronometron
    source: unique action
    text: Until its next activation, weapons shot at a visible friend within 6" have 1 less Atk.
    do:
      select: friend
      if: {support: 6, visible: true}
      prefer: {order: engage}
      do: [{for_each: friend, do: {remove: Chronometron}}, {give: Chronometron}]
    worth: 0.05
    also:
      - {who: friend, if: {token: Chronometron, role: shot}, do: {against: {attacks: -1}}}
      - when: [activated, incapacitated]
        do: {for_each: friend, and_it: true, do: {remove: Chronometron}}
  - name: Countertemporal Nanomine
    source: unique action
    text: Until its next activation, enemies within 4" of its marker have 2" less Move.
    do: [{take_up: Nanomine}, {place: Nanomine, seen: true, stays: true, by: enemy}]
    worth: 0.05
    also:
      - {who: enemy, if: {marker: {name: Nanomine, within: 4}}, do: {move: -2}}
      - {when: [activated, incapacitated], do: {take_up: Nanomine}}
  - name: Interstitial Command
    source: unique action
    text: A near friend performs a 1 AP action for free, and moves 2" at most.
    when: action
  - name: Timesplinter
    source: unique action
    text: From turning point 2, a visible expended friend within 5" is set up again within 5" of it.
    when: action
  - name: Harbinger of Despair
    source: unique action
    text: Enemies within 2" of its marker pay 1 more AP for markers and missions, and count 1 less in all for control.
    do: [{take_up: Despair}, {place: Despair, seen: true, stays: true, by: enemy}]
    worth: 0.05
    also:
      - {who: enemy, if: {action: [Pick Up Marker, mission], marker: {name: Despair, within: 2}}, do: {extra_ap: 1}}
      - {who: enemy, if: {marker: {name: Despair, within: 2}}, do: {total_control: -1}}
      - {when: [activated, incapacitated], do: {take_up: Despair}}
  - name: Nightmare Shroud
    source: unique action
    text: Until its next activation, enemies within 4" can't re-roll attack dice, and only their sixes are critical.
    do: {give: Nightmare Shroud, until: start of next activation}
    advice: {enemy: {within: 8}}
    also:
      - who: enemy
        if: {bearer: {token: Nightmare Shroud, incapacitated: false, within: 4}}
        do: [{no_rerolls: true}, {only_sixes: true}]
  - name: Vision of Madness
    source: unique action
    text: Until its next activation, a roll may put off the activation of a visible enemy.
    when: action
  - name: Augment Weapon
    source: unique action
    text: Until its next activation, one weapon of a friend within 6" has two of Lethal 5+, Rending, Saturate and Severe.
    when: action
  - name: Canoptek Repair
    source: unique action
    text: Once a turning point, a visible friend within 6" regains 2D3 wounds.
    limit: turning point
    do:
      select: friend
      if: {wounded: true, support: 6, visible: true}
      prefer: {injured: true}
      do: {regain: 2D3}
  - name: Reinforce Metal
    source: unique action
    text: Until its next activation, each die that does 3 or more damage to a visible friend within 6" does 1 less.
    do:
      select: friend
      if: {support: 6, visible: true}
      prefer: {order: engage}
      do: [{for_each: friend, do: {remove: Reinforced}}, {give: Reinforced}]
    worth: 0.05
    also:
      - {who: friend, if: {token: Reinforced}, do: {lessen_damage_from: 3}}
      - when: [activated, incapacitated]
        do: {for_each: friend, and_it: true, do: {remove: Reinforced}}
  - name: Scuttler
    source: ability
    text: It is safe on Conceal in cover and Falls Back for 1 less AP. It has no weapons or unique actions but its own.
    if: {action: Fall Back}
    do: {extra_ap: -1}
    also:
      - if: {action: unique, not: {action: [Accelerate, Reanimate]}}
        do: {forbid: it performs no unique action but its own}
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Accelerate
    source: unique action
    text: A visible Deathmark or Immortal within 6" has 1 more APL for its next activation.
    do: {select: friend, if: {keyword: [Deathmark, Immortal], within: 6, visible: true}, do: {change_apl: 1}}
  - name: Reanimate
    source: unique action
    text: The friend of a visible Reanimation marker within 6" returns on a 3+, or surely for 1 more AP.
    applied_by: code
  - name: Apprentek Assistance
    source: ability
    text: Once a turning point it may perform one of the Cryptek's unique actions.
    when: activated
  - name: Deathmarked
    source: ability
    text: Deathmarks have Seek at an enemy that has survived a Deathmark's shot.
    when: after action
    if: {action: Shoot, other: {incapacitated: false}}
    do: {give: Deathmarked, to: other}
    also:
      - {who: enemy, if: {token: Deathmarked}, do: {tick: Deathmarked}}
  - name: Multi-Dimensional Vision
    source: unique action
    text: Until its next activation, its targets can't be obscured.
    do: {tick: Multi-Dimensional Vision}
    until: start of next activation
    advice: {not: {performed: Shoot}}
    worth: 0.05
  - name: Steadfast
    source: ability
    text: Its APL counts as 3 for the control of markers.
    do: {control_apl: 3}

  - name: Command Underlings
    source: strategy ploy
    text: The other friends that the Cryptek sees within 6", or the Apprentek within 3", may Dash for free.
    do:
      ask: Is it for those near the Cryptek, and not the Apprentek?
      do:
        for_each: friend
        any_order: true
        if: {friend: {keyword: Cryptek, other: {support: 6, visible: true}}}
        do: {free_action: Dash}
      else:
        for_each: friend
        any_order: true
        if: {not: {keyword: Cryptek}, friend: {keyword: Apprentek, other: {support: 3, visible: true}}}
        do: {free_action: Dash}
    advice: {cp: 3}
  - name: Methodical Elimination
    source: strategy ploy
    text: Melee weapons have Accurate 1, or Accurate 2 when retaliating or after moving no more than Move.
    if: {weapon_type: melee, any: [{role: retaliating}, {activating: true, within_move: true}]}
    do: {gain: Accurate 2}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 6}}}}
    also:
      - {if: {role: fighting, not: {activating: true, within_move: true}}, do: {gain: Accurate 1}}
  - name: Relentless Onslaught
    source: strategy ploy
    text: Friends have Balanced when they shoot from within 8".
    if: {role: shooting, within: 8}
    do: {gain: Balanced}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 12}}}}
  - name: Undying Androids
    source: strategy ploy
    text: A friend with no cover save retains one defence die as a normal success.
    do: {tick: Undying Androids}
    advice: {from_turning_point: 2}

  - name: Cortical Control
    source: firefight ploy
    text: One SUPPORT action of the Cryptek or Apprentek reaches any visible friend.
    when: between actions
    if: {keyword: [Cryptek, Apprentek]}
  - name: Dimensional Ambush
    source: firefight ploy
    text: A Deathmark on Conceal may Guard in any killzone, and takes Engage when it interrupts.
    when: between actions
    if: {keyword: Deathmark, order: conceal}
  - name: Living Lightning
    source: firefight ploy
    text: An Immortal's tesla carbine has Blast 2", and its Devastating has no distance.
    when: before action
    if: {keyword: Immortal, weapon: Tesla carbine}
    do: [{lose: Devastating}, {gain: [Devastating 1, Blast 2"]}]
    until: action
    advice: {other: {enemy: {within: 2}, not: {friend: {within: 2}}}}
  - name: Reanimated Function
    source: firefight ploy
    text: For the turning point, a Reanimation marker counts as a friend with 1 APL for control.
    when: firefight ends

  - name: Magnification Conduits
    source: equipment
    text: Once a turning point, Magnify may use any visible friend on Engage but a Plasmacyte.
    when: activated
    if: {keyword: [Cryptek, Apprentek]}
  - name: Phase Shifter
    source: equipment
    text: Once a turning point, Piercing against the Cryptek is 1 less.
    when: defending
    if: {keyword: Cryptek, weapon_rule: [Piercing, Piercing Crits]}
    limit: turning point
    may: true
    do: {worsen_piercing: 1}
    until: sequence
  - name: Tesseract Cube
    source: equipment
    text: In the Ready step an unengaged Cryptek gains 1 CP on a 4+, twice a battle at most. A 1 ends this.
    when: ready step
    if:
      not: {any: [{side_token: Cube broken}, {tokens: {name: CP from the Cube, least: 2, of: side}}]}
      friend: {keyword: Cryptek, engaged: false, not: {token: Reanimated}}
    may: true
    do:
      roll: 4+
      do: [{gain_cp: 1}, {add_tokens: CP from the Cube, to: side}]
      else: {if: {not: {result: 2}}, do: {give: Cube broken, to: side, quietly: true}}
  - name: Tesla Weave
    source: equipment
    text: Once a turning point, an enemy that charges a friend takes D3+1 damage.
    when: move ends
    who: enemy
    if: {action: Charge, friend: {control_range: true}}
    limit: turning point
    may: true
    do: {inflict: D3+1}
