format: 1
keyword: Wolf Scout
rules:
  - name: Storm
    source: faction rule
    text: As a gambit the team places its Storm marker. All within 6" of it, measured across, are in the Storm.
    when: gambit
    do: [{take_up: Storm}, {place: Storm, stays: true}]
  - name: Elemental Storm
    source: faction rule
    text: A friend may Charge on Conceal if it ends in the Storm.
    do: {on_conceal: charge}
    also:
      - if: {action: Charge, order: conceal, not: {keyword: Instinctive Predator}}
        do: {must_end: {marker_across: {name: Storm, within: 6}}, because: a Charge on Conceal must end in the Storm}
  - name: Hunting Astartes
    source: faction rule
    text: Two Shoot or two Fight actions in an activation. It counteracts on either order, and in the Storm may change that first.
    do:
      - {twice: [Shoot, Fight], dearer: [Plasma gun, Plasma pistol]}
      - on_conceal: counteract
    also:
      - when: after action
        if: {activating: true, weapon_type: ranged, weapon_rule: Psychic}
        do: {forbid_weapon: it has shot with a Psychic weapon in this activation}
        until: activation
        while: {weapon_type: ranged, weapon_rule: Psychic}
      - when: activation begins
        if: {counteracting: true, marker_across: {name: Storm, within: 6}}
        may: true
        do: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}
        advice: {order: conceal, enemy: {within: 8}}

  - name: Lupine Guile
    source: ability
    text: Once a battle the team re-rolls for initiative.
    when: roll-off
    limit: battle
    may: true
    do: {reroll_initiative: true}
    advice: {ahead: false, from_turning_point: 2}
  - name: Grizzled Veteran
    source: ability
    text: The first time that it would fall, it keeps 1 wound through the action, and the dice left are discarded.
    applied_by: code
  - name: Spiritual Chirurgy
    source: ability
    text: If it is in the team, being injured changes no stats of friends but the wolf.
    when: selection
    do: {give: Spiritual Chirurgy, to: side}
    also:
      - who: friend
        outlasts_bearer: true
        if: {side_token: Spiritual Chirurgy, not: {keyword: Fenrisian Wolf}}
        do: {ignore_injury: [Move, Hit]}
  - name: Healing Balms
    source: unique action
    text: A friend in its control range regains D3+3 wounds.
    do: {select: friend, if: {wounded: true, control_range: true}, do: {regain: D3+3}}
  - name: Storm-veiled Execution
    source: ability
    text: In the Storm it may Guard in any killzone, and on Conceal if it then shoots only once in the turning point.
    when: activated
    if: {marker_across: {name: Storm, within: 6}}
  - name: Hunter's Senses
    source: unique action
    text: Until its next activation its carbine has Severe, or else Saturate and targets that are not obscured.
    do:
      - remove: Keen Aim
      - remove: Keen Sight
      - ask: Severe, and not Saturate?
        do: {give: Keen Aim, until: start of next activation}
        else: {give: Keen Sight, until: start of next activation}
    advice: {not: {performed: Shoot}}
    worth: 0.05
    also:
      - {if: {token: Keen Aim, weapon: Instigator bolt carbine}, do: {gain: Severe}}
      - {if: {token: Keen Sight}, do: {tick: Hunter's Senses}}
  - name: Tempest's Fury
    source: ability
    text: In the Storm its plasma gun has Punishing, and is not Hot.
    if: {weapon: Plasma gun, marker_across: {name: Storm, within: 6}}
    do: [{gain: Punishing}, {lose: Hot}]
  - name: Fierce Temperament
    source: ability
    text: In the Storm it has Severe.
    if: {marker_across: {name: Storm, within: 6}}
    do: {gain: Severe}
  - name: Cast the Runes
    source: ability
    text: Three D6 before the battle each give a free Command Re-roll in the turning point shown, or 1 CP on a 5+.
    when: selection
  - name: Call the Storm
    source: unique action
    text: It moves the Storm marker, or until its next activation a friend in the Storm is obscured from over 3".
    when: action
  - name: Haywire Mine
    source: ability
    text: It carries a mine that it may place.
    applied_by: code
  - name: Proximity Mine
    source: ability
    text: The first other operative to reach the mine takes 2D3+3 damage, or D3+6 in the Storm, loses 1 APL and stops.
    applied_by: code
  - name: Instinctive Predator
    source: ability
    text: It may Charge on Conceal. It only Charges, Falls Back, Fights and Repositions, with only the weapons on its datacard.
    do: {on_conceal: charge}
    also:
      - {if: {not: {action: [Charge, Fall Back, Fight, Reposition]}}, do: {forbid: a wolf can't do that}}
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Pounce
    source: ability
    text: Once a battle, as a gambit, it makes a Charge, Fall Back or Reposition, at the cost of 1 APL and those actions in its next activation.
    when: gambit
    if: {not: {apl_at_most: 1}}
    limit: battle
    do: [{give: Pouncing, until: turning point, quietly: true}, {any_action: true, only: [Charge, Fall Back, Reposition]}, {remove: Pouncing}]
    advice: {enemy: {within: 8}}
    also:
      - when: move ends
        if: {token: Pouncing}
        do: [{change_apl: -1}, {give: Pounced, until: end of next activation}]
      - {if: {token: Pounced, action: [Charge, Fall Back, Reposition]}, do: {forbid: it has pounced}}

  - name: Cloaked by the Storm
    source: strategy ploy
    text: A friend in the Storm re-rolls one defence die.
    if: {marker_across: {name: Storm, within: 6}}
    do: {reroll_defence: one}
    advice: {from_turning_point: 2}
  - name: Tempestuous Wrath
    source: strategy ploy
    text: Melee weapons have Balanced for a friend that is in the Storm, or was as the activation began.
    if: {weapon_type: melee, any: [{token: Stormborne}, {marker_across: {name: Storm, within: 6}}]}
    do: {gain: Balanced}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
    also:
      - when: activated
        who: any
        do: {for_each: friend, and_it: true, if: {marker_across: {name: Storm, within: 6}}, do: {give: Stormborne, until: activation}}
  - name: Storm's Bite
    source: strategy ploy
    text: An enemy in the Storm that a friend fights has 1 less Atk, down to 3.
    if: {role: fighting, other: {marker_across: {name: Storm, within: 6}}}
    do: {against: {attacks: -1, least: 3}}
    advice: {cp: 2, enemy: {marker_across: {name: Storm, within: 6}}}
  - name: Savage Fighters
    source: strategy ploy
    text: A friend that survives retaliating does D3+1 damage to its attacker.
    when: sequence ends
    if: {role: retaliating, incapacitated: false}
    do: {inflict: D3+1, to: other}
    advice: {cp: 2, friend: {enemy: {within: 6}}}

  - name: Acute Senses
    source: firefight ploy
    text: For its next action, if that is Shoot, a friend has Range 6" and Seek Light, and its target is not obscured.
    when: between actions
    do: {tick: Acute Senses}
    until: action
    advice: {cp: 99}
  - name: Counterattack
    source: firefight ploy
    text: After an enemy's activation or Fight action, a friend fights it for free.
    when: [activation ends, after action]
    who: enemy
    if: {incapacitated: false, any: [{action: Fight}, {ready: false, not: {action: [universal, unique, mission]}}]}
    do:
      select: friend
      if: {control_range: true}
      do:
        - {give: Countered, to: other, until: activation, quietly: true}
        - {give: Countering, until: activation, quietly: true}
        - free_action: Fight
        - remove: Countering
    advice: {wounds_left: 7}
    also:
      - if: {role: fighting, token: Countering, not: {other: {token: Countered}}}
        do: {forbid_target: it fights the enemy that has just acted}
  - name: Touched by Lokyar
    source: firefight ploy
    text: A friend, not the wolf, that fights over 5" from other friends re-rolls any of its attack dice.
    when: dice rolled
    if: {role: fighting, not: {any: [{keyword: Fenrisian Wolf}, {friend: {within: 5}}]}}
    do: {reroll_attack: any}
    until: sequence
    advice: {fails: 3}
  - name: Transhuman Physiology
    source: firefight ploy
    text: A friend that is shot, not the wolf, retains one normal save as a critical.
    when: retaining
    if: {role: shot, not: {keyword: Fenrisian Wolf}}
    do: {retain: normal as critical}
    advice: {wounds_left: 8, cp: 2}

  - name: Frost Weapons
    source: equipment
    text: The combat blade of a friend that is wholly in the Storm has Lethal 5+.
    if: {weapon: Combat blade, marker_across: {name: Storm, within: 6, wholly: true}}
    do: {gain: Lethal 5+}
  - name: Runic Charms
    source: equipment
    text: Once a turning point, Piercing is 1 less against a friend, not the wolf, that is wholly in the Storm.
    when: defending
    if:
      not: {keyword: Fenrisian Wolf}
      weapon_rule: [Piercing, Piercing Crits]
      marker_across: {name: Storm, within: 6, wholly: true}
    limit: turning point
    may: true
    do: {worsen_piercing: 1}
    until: sequence
  - name: Wolfteeth Necklaces
    source: equipment
    text: Once a turning point, of two failed attack dice one is discarded and the other is a normal success. Not for the wolf.
    when: retaining
    if: {role: [shooting, fighting, retaliating], not: {keyword: Fenrisian Wolf}}
    limit: turning point
    may: true
    do: {retain: fail as normal, discard: 1}
  - name: Talismanic Trophies
    source: equipment
    text: In each fight, one normal strike does 1 less to a friend, not the wolf, that is wholly in the Storm.
    when: die suffered
    if:
      role: [fighting, retaliating]
      critical_success: false
      not: {keyword: Fenrisian Wolf}
      marker_across: {name: Storm, within: 6, wholly: true}
    limit: sequence
    do: {die_damage: -1}
