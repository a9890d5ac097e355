format: 1
keyword: Elucidian Starstrider
rules:
  - name: Warrant of Trade
    source: faction rule
    text: The side may use four of its seven options in the battle, each once.
    applied_by: code
  - name: Consideration
    source: faction rule
    text: For one warrant, the side takes one more piece of equipment once all are revealed.
    applied_by: code
  - name: Coordinate
    source: faction rule
    text: For one warrant, the side gains 1 CP before the battle.
    applied_by: code
  - name: Coerce
    source: faction rule
    text: For one warrant, the side sets up last, and says whose equipment comes first.
    applied_by: code
  - name: Adaptable Terms (Approved Ops Only)
    source: faction rule
    text: For one warrant, the side changes its tac op or its primary op as turning point 2 ends.
    applied_by: code
  - name: Explore
    source: faction rule
    text: For one warrant, as a first gambit, D3 friends Reposition from the drop zone to wholly within 4" of it.
    when: gambit
    if: {side_token: Warrants left, not: {from_turning_point: 2}}
    limit: battle
    do:
      - {select_up_to: D3, if: {in_drop_zone: true}, do: {free_action: Reposition, by_drop_zone: 4}}
      - {add_tokens: Warrants left, amount: -1, to: side}
  - name: Bribe
    source: faction rule
    text: For one warrant, the side skips a turn to activate.
    when: turn begins
    if: {side_token: Warrants left, friend: {ready: true}, enemy: {ready: true}}
    limit: battle
    do:
      - skip_turn: true
      - {add_tokens: Warrants left, amount: -1, to: side}
    may: true
    advice: {from_turning_point: 3}
  - name: Seize
    source: faction rule
    text: For one warrant, the side re-rolls for initiative.
    when: roll-off
    if: {side_token: Warrants left}
    limit: battle
    do:
      - reroll_initiative: true
      - {add_tokens: Warrants left, amount: -1, to: side}
    may: true
    advice: {from_turning_point: 2, ahead: false}
  - name: Privateer Support Assets
    source: faction rule
    text: Once a turning point Vhane or a Navis friend may shoot with a support asset, each once in the battle. Its target has a cover save only under Vantage terrain.
    if: {keyword: [Navis, Elucia Vhane], not: {side_token: Support Called}}
    do:
      - {carry: Archeotech beam, uses: 1}
      - {carry: Cluster bomb, uses: 1}
      - {carry: Guided shell, uses: 1}
      - {carry: Macrocannon, uses: 1}
      - {carry: Plasma battery, uses: 1}
    also:
      # After the action, since an asset's use is counted only while it is carried.
      - when: after action
        if: {weapon: [Archeotech, Cluster bomb, Guided shell, Macrocannon, Plasma battery]}
        do: {give: Support Called, to: side, until: turning point, quietly: true}
      - when: incapacitated
        if: {token: Calling Support}
        do: {give: Support Called, to: side, until: turning point, quietly: true}
      - {when: before action, if: {weapon: [Archeotech, Cluster bomb, Guided shell, Macrocannon, Plasma battery]}, do: {give: Calling Support, until: action, quietly: true}}

  - name: Disruption Field
    source: ability
    text: It ignores Piercing.
    do: {most_piercing: 0}
  - name: Rapid Reflexes
    source: ability
    text: It ignores Piercing.
    do: {most_piercing: 0}
  # Before Digital Lasers, whose damage does not count for it.
  - name: Merciless
    source: ability
    text: Balanced against an enemy that was wounded before the action, or Ceaseless if it has Balanced already.
    when: sequence begins
    if: {role: [shooting, fighting, retaliating], other: {allegiance: enemy, wounded: true}}
    do: {if: {weapon_rule: Balanced}, do: {give: Most Merciless, until: sequence}, else: {give: Merciless, until: sequence}}
    also:
      - {if: {token: Merciless}, do: {gain: Balanced}}
      - {if: {token: Most Merciless}, do: {gain: Ceaseless}}
  - name: Digital Lasers
    source: ability
    text: When it performs the Fight action, it may do 1 damage to its opponent before the dice are rolled.
    when: sequence begins
    if: {role: fighting}
    may: true
    do: {inflict: 1, to: other}
  - name: Reputation to Maintain
    source: ability
    text: Its first kill gives 1 CP, or a fifth use of the Warrant of Trade.
    when: incapacitates
    if: {other: {allegiance: enemy}}
    limit: battle
    do:
      ask: Gain 1 CP, and not a fifth use of the Warrant of Trade?
      do: {gain_cp: 1}
      else: {add_tokens: Warrants left, to: side}
  - name: Beast
    source: ability
    text: It only moves, fights, guards, gathers and handles markers, and uses only its own weapons.
    if: {not: {action: [Charge, Dash, Fall Back, Fight, Gather, Guard, Reposition, Pick Up Marker, Place Marker]}}
    do: {forbid: it is a beast}
    also:
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Loyal Companion
    source: ability
    text: An enemy that could fight it may be made to. It may Charge an enemy that has charged a friend within 3" of it.
    when: picked
    who: friend
    if: {action: Fight, bearer: {itself: false, incapacitated: false}, other: {allegiance: enemy, bearer: {control_range: true}}}
    may: true
    do: {stand_in: bearer}
    also:
      - when: after action
        who: enemy
        if: {action: Charge, friend: {control_range: true, bearer: {itself: false, within: 3, engaged: false}}}
        do:
          for_each: bearer
          if: {engaged: false, friend: {within: 3, enemy: {control_range: true, any: [{activating: true}, {counteracting: true}]}}}
          do:
            ask: Does it Charge that enemy?
            do: {free_action: Charge, against: other, engaging: true}
  - name: Gather
    source: unique action
    text: A Dash or Reposition, during which it may pick up or place a marker for free.
    when: action
  - name: Bladed Stance
    source: ability
    text: In a fight it may block with one success before the first die.
    when: first die
    do: {resolve_now: block}
  - name: Zealot
    source: ability
    text: If it falls in a fight, it may strike with one unresolved success.
    do: {last_strike: true}
  - name: Trained Assassin
    source: unique action
    text: It changes its order.
    do: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}
    advice: {order: engage, performed: [Shoot, Fight]}
  - name: Missionary of the Martian Creed
    source: ability
    text: Once in its activation, Pick Up Marker, Place Marker or a mission action costs 1 less AP.
    if: {action: [Pick Up Marker, Place Marker, mission], activating: true, not: {token: Creed Used}}
    do: {extra_ap: -1}
    also:
      - when: before action
        if: {action: [Pick Up Marker, Place Marker, mission], activating: true, free: false}
        do: {give: Creed Used, until: activation, quietly: true}
  - name: Voltaghiest Array
    source: ability
    text: Friends within 4" of it may re-roll one defence die.
    who: friend
    if: {bearer: {within: 4}}
    do: {reroll_defence: one}
  - name: Calibrate Voltagheist
    source: unique action
    text: Until its next activation its pistol has Lethal 4+, or else enemies that end a move in its sight within 4" take D6 damage.
    ap: 0
    do:
      ask: Charge the pistol, and not the field?
      do: [{remove: Field}, {give: Charged, until: start of next activation, quietly: true}]
      else: [{remove: Charged}, {give: Field, until: start of next activation}]
    also:
      - {if: {token: Charged, weapon: Voltaic pistol}, do: {gain: Lethal 4+}}
      - when: after action
        who: enemy
        if:
          action: [Charge, Dash, Fall Back, Reposition]
          bearer: {token: Field, incapacitated: false, within: 4, sees: true}
        do: {inflict: D6}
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
  - name: Healing Serum
    source: unique action
    text: A friend in its control range regains D3+3 wounds, unless Medic! saved it in this turning point.
    do: {select: friend, if: {wounded: true, not: {token: Saved}, control_range: true}, prefer: {injured: true}, do: {regain: D3+3}}
  - name: Normaliser Helm
    source: ability
    text: Being injured changes no stats of friends within 6" of it.
    who: friend
    if: {bearer: {within: 6}}
    do: {ignore_injury: [Move, Hit]}
  - name: Hardy
    source: ability
    text: Once a battle it ignores the Normal Dmg of one die.
    when: die suffered
    if: {critical: false}
    limit: battle
    may: true
    do: {ignore_damage: true}
  - name: Uncompromising Fire
    source: unique action
    text: On Engage, in place of any Shoot action, it shoots once with its pistol and once with its shotgun at close range.
    if: {order: engage, not: {performed: Shoot}}
    do:
      either:
        - name: Relic laspistol first
          do:
            - {free_action: Shoot, weapon: Relic laspistol}
            - {free_action: Shoot, weapon: Artificer shotgun (close range), again: true}
        - name: Artificer shotgun (close range) first
          do:
            - {free_action: Shoot, weapon: Artificer shotgun (close range)}
            - {free_action: Shoot, weapon: Relic laspistol, again: true}
    worth: 0.7
  - name: Crewmen
    source: ability
    text: Once a turning point, a Voidsman on Conceal may counteract to shoot with a support asset.
    when: activation ends

  - name: Lethal Proximity
    source: strategy ploy
    text: Balanced when shooting from within 6", but not with a support asset.
    if:
      role: shooting
      not: {any: [{token: Most Merciless}, {weapon: [Archeotech, Cluster bomb, Guided shell, Macrocannon, Plasma battery]}]}
      within: 6
    do: {gain: Balanced}
    advice: {friend: {enemy: {within: 9}}}
  # After Lethal Proximity, whose Balanced it may improve.
  - name: Disciplinarian
    source: ability
    text: Other Navis friends within 3" shoot with Balanced, or Ceaseless if they have that already, but not with a support asset.
    who: friend
    if: {role: shooting, keyword: Navis, weapon_rule: Balanced, not: {weapon: [Archeotech, Cluster bomb, Guided shell, Macrocannon, Plasma battery]}, bearer: {itself: false, other: {support: 3}}}
    do: [{lose: Balanced}, {gain: Ceaseless}]
    also:
      - who: friend
        if:
          role: shooting
          keyword: Navis
          not: {any: [{weapon: [Archeotech, Cluster bomb, Guided shell, Macrocannon, Plasma battery]}, {side_token: Lethal Proximity, within: 6}]}
          bearer: {itself: false, other: {support: 3}}
        do: {gain: Balanced}
  - name: Quick March
    source: strategy ploy
    text: A friend may Reposition 1" farther towards the enemy's drop zone, and then uses no support asset in that activation.
    when: gambit
  - name: Stake Claim
    source: strategy ploy
    text: Against an enemy within 3" of a marker, retain one fail as a normal success, or one normal as a critical.
    do: {place: Claim, by: enemy}
    advice: {from_turning_point: 2}
    also:
      - when: retaining
        if: {role: [shooting, fighting, retaliating], other: {allegiance: enemy, marker: {name: Claim, within: 3}}}
        do:
          ask: Retain a fail as a normal success?
          do: {retain: fail as normal}
          else: {ask: "Retain a normal success as a critical?", do: {retain: normal as critical}}
  - name: Undaunted Explorers
    source: strategy ploy
    text: The first die to damage each friend does half, rounded up, and no less than 2.
    when: die suffered
    limit: turning point
    per_operative: true
    do: {halve_damage_to: 2}
    advice: {from_turning_point: 2}

  - name: Combined Arms
    source: firefight ploy
    text: A friend that shoots an enemy that another has shot in this turning point may re-roll any dice, but not with a support asset.
    also:
      - if:
          role: shooting
          other: {allegiance: enemy}
          signed_by_another: shot by
          not: {weapon: [Archeotech, Cluster bomb, Guided shell, Macrocannon, Plasma battery]}
        do: {reroll_attack: any, paid: true}
      - {when: retained, if: {role: shooting, other: {allegiance: enemy}}, do: {sign: shot by}}
  - name: Great Endurance
    source: firefight ploy
    text: The active Navis friend has 1 more APL for this activation.
    when: between actions
    if: {activating: true, keyword: Navis}
    do: {change_apl: 1, this_activation: true}
    advice: {cp: 3}
  - name: Survivalist
    source: firefight ploy
    text: A friend that activates regains D3+2 wounds, and ignores losses of APL for that activation.
    when: activated
    do: [{if: {wounded: true}, do: {regain: D3+2}}, {ignore_apl_changes: losses}]
    until: activation
    advice: {injured: true}
  - name: Well-Drilled
    source: firefight ploy
    text: As a Navis friend activates, another ready one that it sees within 3" is picked, and may activate straight after.
    when: activated
    if: {keyword: Navis}
    do:
      select: friend
      if: {itself: false, keyword: Navis, ready: true, within: 3, visible: true}
      do: {activate_next: may}
    advice: {cp: 3}

  - name: Armoured Undersuit
    source: equipment
    text: A friend with a Save of 5+, other than the Canid, retains one defence die of 4 as a normal success.
    if: {save_stat: 5+, not: {any: [{save_stat: 4+}, {keyword: Canid}]}}
    do: {spare_save: 4}
  - name: Hot Shot Capacitor Packs
    source: equipment
    text: Twice a turning point, a laspistol or lasgun does 1 more damage and has Hot and Piercing Crits 1 for the turning point.
    when: before action
    if: {action: Shoot, weapon: [Laspistol, Lasgun], not: {token: Hot Shot Capacitor Packs}}
    limit: turning point
    uses: 2
    may: true
    do: [{normal_damage: 1}, {critical_damage: 1}, {gain: [Hot, Piercing Crits 1]}]
    until: turning point
    while: {weapon: [Laspistol, Lasgun]}
  - name: Improved Coordinates Uplink
    source: equipment
    text: A support asset has Saturate against a target within 6" of a Navis friend, which is not obscured.
    do: {tick: Improved Coordinates Uplink}
  - name: Rapid Gunnery
    source: equipment
    text: Once a battle, a support asset may be used a second time.
    when: activated
    if: {keyword: [Navis, Elucia Vhane]}
