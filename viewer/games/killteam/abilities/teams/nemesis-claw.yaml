format: 1
keyword: Nemesis Claw
rules:
  - name: Astartes
    source: faction rule
    text: Two Shoot or two Fight actions in an activation, and it counteracts on either order.
    do: [{twice: [Shoot, Fight], one_with: [Bolt pistol, Boltgun]}, {on_conceal: counteract}]
  - name: In Midnight Clad
    source: faction rule
    text: By Heavy terrain or under Vantage terrain, a friend that no enemy sees within 8" is obscured.
    applied_by: sight

  - name: Prescience
    source: ability
    text: It has D3 points in each turning point. Once each, one skips a turn to activate, and one ignores the Normal Dmg of a die.
    psychic: true
    when: ready step
    do:
      roll: 1
      do:
        - {add_tokens: Prescience points, until: turning point}
        - {if: {result: 3}, do: {add_tokens: Prescience points, until: turning point}}
        - {if: {result: 5}, do: {add_tokens: Prescience points, until: turning point}}
    also:
      - when: turn begins
        if: {any: [{ready: true}, {friend: {ready: true}}], tokens: {name: Prescience points, least: 1}}
        limit: turning point
        counted_as: Foreboding
        may: true
        do: [{add_tokens: Prescience points, amount: -1, until: turning point}, {skip_turn: true}]
        advice: {enemy: {ready: true}, tokens: {name: Prescience points, least: 3}}
      - when: die suffered
        if: {critical: false}
        limit: turning point
        counted_as: Portent
        may: true
        do: [{add_tokens: Prescience points, amount: -1, until: turning point}, {ignore_damage: true}]
  - name: Premonition
    source: unique action
    text: Once a turning point, it turns 1 Prescience point into 1 CP.
    psychic: true
    limit: turning point
    do: [{add_tokens: Prescience points, amount: -1, until: turning point}, {gain_cp: 1}]
  - name: Terrorchem Poison
    source: ability
    text: An operative with a Terrorchem token takes D3 damage as it activates.
    when: activated
    who: any
    outlasts_bearer: true
    if: {token: Terrorchem}
    do: {inflict: D3}
  - name: Terrorchem
    source: weapon rule
    text: Its critical damage, Devastating included, gives the target a Terrorchem token.
    when: die inflicts
    if: {weapon_rule: Terrorchem*, critical_success: true}
    do: {give: Terrorchem, to: other}
    also:
      - when: defending
        who: any
        if: {weapon_rule: Terrorchem*, criticals: 1, other: {allegiance: friend, weapon_rule: Devastating}}
        do: {give: Terrorchem}
  - name: Poison Objective
    source: unique action
    text: The first enemy to reach an objective marker that it has poisoned gains a Terrorchem token, and takes 2D3 damage.
    when: action
  - name: Screecher
    source: ability
    text: Enemies within 3" can't re-roll attack dice.
    who: enemy
    if: {bearer: {within: 3}}
    do: {no_rerolls: true}
  - name: Appetite for Cruelty
    source: ability
    text: It fights a wounded enemy with Lethal 4+.
    if: {role: fighting, weapon: Lightning claws, other: {wounded: true}}
    do: {gain: Lethal 4+}
  - name: Flay Them Alive
    source: ability
    text: Once a turning point, its kill in control range bars an enemy within 6" from markers and missions.
    when: incapacitates
  - name: Tyrant of the Skinning Pits
    source: ability
    text: In a fight, each die that does 3 or more damage does 1 less to it.
    if: {in_fight: true}
    do: {lessen_damage_from: 3}
  - name: Icon Bearer
    source: ability
    text: Its APL counts as 1 more for the control of markers.
    do: {control: 1}
  - name: Disconcerting Mimicry
    source: unique action
    text: Once a battle each, an enemy within 6" loses 1 APL, changes order, or is made to Dash.
    when: action
  - name: Cruel Tormenter
    source: ability
    text: It has Lethal 5+ against an enemy that is injured, or has at most 7 Wounds.
    if: {other: {allegiance: enemy, any: [{injured: true}, {not: {wounds_stat: 8}}]}}
    do: {gain: Lethal 5+}

  - name: Preysight
    source: strategy ploy
    text: Friends have Seek Light within 6".
    do: {tick: Preysight}
    advice: {from_turning_point: 2, cp: 2}
  - name: Return to Darkness
    source: strategy ploy
    text: One friend moves up to 4" for free, no closer to enemies, to Heavy terrain or under Vantage terrain.
    when: gambit
  - name: The Black Hunt
    source: strategy ploy
    text: Friends re-roll one attack die against a wounded enemy.
    if: {other: {allegiance: enemy, wounded: true}}
    do: {reroll_attack: one}
    advice: {at_least: {count: 2, of: enemy, if: {wounded: true}}}
  - name: We Have Come for You
    source: strategy ploy
    text: A Charge that is a friend's first action in its activation does D3 damage to an enemy that it reaches.
    when: move ends
    if: {action: Charge, activating: true, not: {token: Has Acted}}
    do: {select: enemy, if: {control_range: true}, do: {inflict: D3}}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
    also:
      - {when: after action, if: {activating: true}, do: {give: Has Acted, until: activation, quietly: true}}

  - name: Dirty Fighter
    source: firefight ploy
    text: A retaliating friend resolves one success first, and then no more.
    when: first die
    if: {role: retaliating}
  - name: Death to the False Emperor
    source: firefight ploy
    text: After the roll, a friend has Ceaseless against the Imperium, or Relentless against its Adeptus Astartes.
    when: dice rolled
    if: {role: [shooting, fighting, retaliating], other: {allegiance: enemy, keyword: Imperium}}
    do: {gain: Ceaseless}
    until: sequence
    while: {not: {other: {keyword: Adeptus Astartes}}}
    advice: {fails: 2, cp: 2}
    also:
      - {if: {token: Death to the False Emperor, other: {keyword: Adeptus Astartes}}, do: {gain: Relentless}}
  - name: Proclivity for Murder
    source: firefight ploy
    text: After a kill in its control range, a friend Dashes, or Charges 3", for free, whatever it has performed.
    when: casualties removed
    who: side
    do:
      select: friend
      if: {token: Fresh Kill, engaged: false}
      do:
        either:
          - {name: Charge, do: {free_action: Charge, most: 3, regardless: true}}
          - {name: Dash, do: {free_action: Dash, regardless: true}}
    advice: {cp: 3}
    also:
      - when: incapacitates
        if: {other: {allegiance: enemy}, control_range: true}
        do: {give: Fresh Kill, until: action, quietly: true}
      - when: casualties removed
        who: side
        do: {for_each: friend, if: {token: Fresh Kill}, do: {remove: Fresh Kill}}
  - name: Vox Scream
    source: firefight ploy
    text: A D6 above its APL puts off the activation of an enemy that a friend sees.
    when: activated
    who: enemy

  - name: Chain Snare
    source: equipment
    text: A roll may stop a lone enemy from falling back from a friend, once a turning point.
    when: before action
    who: enemy
    if: {action: Fall Back, not: {side_token: Snare Used}}
    may: true
    do:
      select: friend
      if: {control_range: true, not: {at_least: {count: 2, of: enemy, if: {control_range: true}}}}
      do:
        if: {other: {more_wounds: true}}
        do: {roll: 4+, do: [{prevent: refunded, for_activation: true}, {give: Snare Used, to: side, until: turning point, quietly: true}]}
        else: {roll: 4+, twice: true, do: [{prevent: refunded, for_activation: true}, {give: Snare Used, to: side, until: turning point, quietly: true}]}
  - name: Comms Jammers
    source: equipment
    text: Enemies within 8" of a friend can't gain APL.
    when: gambit
  - name: Flayed Skin
    source: equipment
    text: An enemy that attacks a friend within 2" can't re-roll its ones.
    when: dice rolled
    who: enemy
    if: {role: [shooting, fighting, retaliating], within: 2}
  - name: Grisly Trophy
    source: equipment
    text: Once a battle a friend takes a trophy from a kill within 2". Enemies that see it within 2" have 1 less Atk.
    when: incapacitates
    if: {other: {allegiance: enemy}, within: 2}
    limit: battle
    may: true
    do: {give: Grisly Trophy}
    also:
      - {who: enemy, if: {friend: {token: Grisly Trophy, within: 2, visible: true}}, do: {attacks: -1}}
