format: 1
keyword: Ratling
rules:
  - name: Scarper
    source: faction rule
    text: After each enemy's activation one small friend may Dash, to over 3" from enemies or out of their sight. Each does so once a turning point.
    when: after activation
    who: enemy
    may: true
    do:
      select: friend
      if: {not: {any: [{keyword: [Bullgryn, Ogryn, Sneak]}, {token: Has Scarpered}]}, engaged: false}
      prefer: {enemy: {within: 8}}
      do: [{give: Scarpering, until: activation, quietly: true}, {free_action: Dash}, {remove: Scarpering}]
    advice: {friend: {not: {any: [{keyword: [Bullgryn, Ogryn, Sneak]}, {token: Has Scarpered}]}, within: 8}}
    also:
      - {when: move ends, if: {token: Scarpering}, do: {give: Has Scarpered, until: turning point, quietly: true}}
      - if: {token: Scarpering}
        do:
          must_end: {any: [{not: {enemy: {within: 3}}}, {not: {enemy: {sees: true}}}]}
          because: it can't end within 3" of an enemy, unless no enemy sees it

  - name: Munitorum Contacts
    source: ability
    text: The team selects one more piece of equipment.
    when: selection
  - name: Target Designation
    source: ability
    text: For the turning point, rifles have Lethal 5+ at one enemy.
    when: gambit
    do: {select: enemy, prefer: {order: engage}, do: {give: Designated, until: turning point}}
    also:
      - who: friend
        outlasts_bearer: true
        if: {weapon: rifle, other: {allegiance: enemy, token: Designated}}
        do: {gain: Lethal 5+}
  - name: Lie in Wait
    source: ability
    text: With Light or Heavy terrain in its control range, it resolves the first die when it retaliates.
    if: {by_terrain: true}
    do: {resolves_first: true}
  - name: Hunter
    source: ability
    text: It may Charge on Conceal. Its knife then has 1 more Atk and Brutal for that activation.
    do: {on_conceal: charge}
    also:
      - when: before action
        if: {action: Charge, order: conceal, activating: true}
        do: [{attacks: 1}, {gain: Brutal}]
        until: activation
        while: {weapon: Combat knife}
  - name: Spot
    source: unique action
    text: For the turning point, friends within 3" of it have Seek Light at a visible enemy, which they do not find obscured.
    do: {select: enemy, if: {visible: true}, prefer: {order: conceal}, do: {give: Spotted, until: turning point}}
    worth: 0.05
    also:
      - {who: enemy, if: {token: Spotted}, do: {tick: Spot}}
      - who: friend  # as far as a Comms Device takes it
        if: {role: shooting, other: {allegiance: enemy, token: Spotted}, bearer: {other: {support: 3}}}
        do: [{gain: Seek Light}, {unobscured: true}]
  - name: Tripwire
    source: ability
    text: The team sets up two markers. The first enemy to reach each stops, and loses 1 APL.
    when: selection
  - name: Mine
    source: ability
    text: The team's mines do 2D3+3 damage, and ignore its small operatives.
    when: selection
  - name: Light-fingered
    source: ability
    text: One marker or mission action in each of its activations costs 1 less AP.
    if: {action: [Pick Up Marker, Place Marker, mission], activating: true, not: {token: Pilfered}}
    do: {extra_ap: -1}
    also:
      - when: before action
        if: {action: [Pick Up Marker, Place Marker, mission], free: false}
        do: {give: Pilfered, until: activation}
  - name: Well Stocked
    source: ability
    text: An Ammo Cache comes with a second marker.
    when: selection
  - name: Grappling Hook
    source: ability
    text: Each of its climbs counts as 2".
    do: {short_climbs: true}
  - name: Slingshot
    source: unique action
    text: As a Reposition, it is set up within 6" of a point on terrain that it sees within 6".
    when: action
  - name: Intercept Communications
    source: unique action
    text: Another visible friend within 6" has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false, support: 6, visible: true}, do: {change_apl: 1}}
  - name: Evade
    source: ability
    text: Once a turning point, it may Dash for free after an enemy's action.
    when: after action
    who: enemy
    limit: turning point
    may: true
    do: {free_action: Dash, to: bearer}
    advice: {bearer: {within: 4}}
  - name: Optics
    source: unique action
    text: Until its next activation its targets can't be obscured, and its stationary rifle has Lethal 5+.
    do: {tick: Optics}
    until: start of next activation
    advice: {not: {performed: Shoot}}
    worth: 0.05
    also:
      - {if: {token: Optics, weapon: rifle (stationary)}, do: {gain: Lethal 5+}}
  - name: Bayonet Charge
    source: ability
    text: Its Charge may do D3+1 damage to an enemy that it reaches.
    when: move ends
    if: {action: Charge, incapacitated: false}
    may: true
    do: {select: enemy, if: {control_range: true}, do: {inflict: D3+1}}
  - name: Slow-witted
    source: ability
    text: It pays 1 more AP for markers and missions.
    if: {action: [mission, Pick Up Marker], not: {action: Operate Hatch}}
    do: {extra_ap: 1}
  - name: Brute
    source: ability
    text: Light cover does not stop it being picked.
    applied_by: sight
  - name: Shield
    source: ability
    text: A slabshield gives it a 3+ Save, and with a brute shield each block may block two successes.
    when: activated
  - name: Early Warning
    source: ability
    text: Once a turning point, small friends within 6" of it may move 3" away from an enemy that has come within 2" of them.
    when: move ends
    who: enemy
    if: {friend: {within: 2}}
  - name: Beast
    source: ability
    text: It only moves and fights, and uses only the weapons on its datacard.
    if: {not: {action: [Charge, Dash, Fall Back, Fight, Reposition]}}
    do: {forbid: a beast can't do that}
    also:
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}

  - name: Crack Shots
    source: strategy ploy
    text: Rifles have Balanced from over 6", before any Charge, Fall Back or Reposition, or in a counteraction.
    if:
      weapon: rifle
      other: {allegiance: enemy}
      not: {within: 6}
      any: [{not: {performed: [Charge, Fall Back, Reposition]}}, {counteracting: true}]
    do: {gain: Balanced}
  - name: Frontline Assault
    source: strategy ploy
    text: Ogryns and Bullgryns have Balanced in the enemy's territory, or within 3" of an objective marker.
    if: {keyword: [Ogryn, Bullgryn], any: [{territory: enemy}, {near_objective: 3}]}
    do: {gain: Balanced}
    advice: {from_turning_point: 2, friend: {keyword: [Ogryn, Bullgryn]}}
  - name: Shifty
    source: strategy ploy
    text: A small friend on Conceal in cover can't be picked from over 2".
    do: {tick: Shifty}
    advice: {cp: 2}
  - name: Sniper Positions
    source: strategy ploy
    text: A stationary rifle is Silent with Heavy terrain in control range and no enemy within 6".
    when: gambit

  - name: Larcenous
    source: firefight ploy
    text: The active small friend need only contest a marker to use it, even in an enemy's control range.
    when: between actions
    if: {contests_objective: true}
  - name: Shoot and Hide
    source: firefight ploy
    text: After shooting a rifle, a friend over 3" from enemies, or seen by none, takes Conceal.
    when: after action
    if: {weapon: rifle, any: [{not: {enemy: {within: 3}}}, {not: {enemy: {sees: true}}}]}
    do: {change_order: conceal}
  - name: Survival Instincts
    source: firefight ploy
    text: A small friend's normal success blocks a critical one, or its critical one blocks two.
    when: [defending, resolving]
    if: {role: [shot, retaliating], not: {keyword: [Ogryn, Bullgryn]}}
  - name: Sharpshot
    source: firefight ploy
    text: In its next action, a friend's rifle may shoot an enemy that is in other friends' control range.
    when: between actions
    do: {tick: Sharpshot}
    until: action
    advice: {cp: 99}

  - name: Purloined Rations
    source: equipment
    text: Once a turning point, after the roll, a rifle's Hit is 1 better.
    when: dice rolled
    if: {role: shooting, weapon: rifle}
    limit: turning point
    may: true
    do: {improve_hit: 1}
    until: sequence
    advice: {fails: 2}
  - name: Lucky Round
    source: equipment
    text: Once a turning point, after the roll, a rifle has Severe.
    when: dice rolled
    if: {role: shooting, weapon: rifle}
    limit: turning point
    may: true
    do: {gain: Severe}
    until: sequence
  - name: Stolen Goods
    source: equipment
    text: 'A D3 before the battle: on a 1 the team loses 1 CP, on a 2 it gains 1, and on a 3 the opponent loses 1.'
    when: selection
  - name: Improvised Armour
    source: equipment
    text: The defence dice of Ogryns and Bullgryns are critical on 5+.
    if: {keyword: [Ogryn, Bullgryn]}
    do: {critical_saves: 5+}
