format: 1
keyword: Kommando
rules:
  - name: Throat Slittas
    source: faction rule
    text: All but the Bomb Squig may Charge on Conceal.
    if: {not: {keyword: Bomb Squig}}
    do: {on_conceal: charge}
  - name: Concealed Position
    source: weapon rule
    text: The weapon is only for the operative's first Shoot action of the battle.
    if: {token: Position Revealed, weapon_rule: Concealed Position*}
    do: {forbid_weapon: it is only for its first Shoot action}
    also:
      - when: sequence ends
        if: {role: shooting, keyword: Snipa Boy}
        do: {give: Position Revealed}
  - name: Explosive
    source: weapon rule
    text: It may be used in control range, and its bearer is always the primary target.
    applied_by: sight

  - name: Krumpin' Time
    source: ability
    text: It may Fight twice in its activation.
    do: {twice: Fight}
  - name: Get It Dun
    source: unique action
    text: Another visible friend within 6", not the Bomb Squig, has 1 more APL for its next activation. Not in a counteraction.
    if: {counteracting: false}
    do:
      select: friend
      if: {itself: false, not: {keyword: Bomb Squig}, support: 6, visible: true}
      do: {change_apl: 1}
  - name: Listen in
    source: unique action
    text: Another visible friend within 6", not the Bomb Squig, has 1 more APL for its next activation.
    do:
      select: friend
      if: {itself: false, not: {keyword: Bomb Squig}, support: 6, visible: true}
      do: {change_apl: 1}
  - name: I Got a Plan, Ladz
    source: ability
    text: Once in its activation, Pick Up Marker, Place Marker or a mission action costs 1 less AP.
    if: {action: [Pick Up Marker, Place Marker, mission], activating: true, not: {token: Plan Used}}
    do: {extra_ap: -1}
    also:
      - when: before action
        if: {action: [Pick Up Marker, Place Marker, mission], activating: true, free: false}
        do: {give: Plan Used, until: activation, quietly: true}
  - name: Boom!
    source: ability
    text: If it falls with its explosives unused, it rolls one or two D6, and shoots with them on any 4+.
    applied_by: code
  - name: Stoopid
    source: ability
    text: It always takes Engage, only moves, shoots and fights, never Falls Back, and uses only its own weapons.
    do: {only_order: engage}
    also:
      - if: {not: {action: [Charge, Dash, Fight, Reposition, Shoot]}}
        do: {forbid: 'it may only Charge, Dash, Fight, Reposition and Shoot'}
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Expendable
    source: ability
    text: It is ignored for the kill op, and for scoring by kills or survivors.
    do: {expendable: true}
  - name: Taktical Wot-notz
    source: ability
    text: In each turning point one Boy may throw a smoke grenade, and one a stun grenade, without using up equipment.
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
  - name: Breach
    source: unique action
    text: It marks terrain in its control range, whose thin parts are then Accessible within 1". It costs 1 less AP during a Charge or Reposition.
    applied_by: code
  - name: Dakka Dash
    source: unique action
    text: On Engage, a free Dash and a free Shoot with its dakka shoota, in either order.
    if: {order: engage}
    do: [{free_actions: [Shoot, Dash]}]
    advice: {not: {performed: Shoot}, enemy: {valid_target: true}}
    worth: 1
    also:
      - {when: before action, if: {action: Dakka Dash}, do: {give: Dashing, until: action, quietly: true}}
      - if: {token: Dashing, not: {weapon: Dakka shoota}}
        do: {forbid_weapon: Dakka Dash is only for the dakka shoota}
  - name: Sneaky Zogger
    source: ability
    text: It never has Engage, and in cover it can't be picked as a target from over 2".
    do: {only_order: conceal}
  - name: Grappling Hook
    source: unique action
    text: As a Reposition, it is set up again within 1" across of a point on terrain that it sees from both places.
    applied_by: code
  - name: Dat All You Got?
    source: ability
    text: If it is still standing after a fight, it may do D3 damage to its opponent.
    when: sequence ends
    if: {role: [fighting, retaliating], incapacitated: false, other: {incapacitated: false}}
    may: true
    do: {inflict: D3, to: other}

  - name: Dakka! Dakka! Dakka!
    source: strategy ploy
    text: Ranged weapons have Punishing.
    if: {weapon_type: ranged}
    do: {gain: Punishing}
    advice: {from_turning_point: 2}
  - name: Waaagh!
    source: strategy ploy
    text: Melee weapons have Balanced.
    if: {weapon_type: melee}
    do: {gain: Balanced}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
  - name: Skulk About
    source: strategy ploy
    text: A friend on Conceal that is shot retains one normal save without rolling, as well as any cover save.
    do: {tick: Skulk About}
    advice: {cp: 3, from_turning_point: 2}
  - name: Sssshhhh!
    source: strategy ploy
    text: After the first turning point, each friend that no enemy can target, or on Conceal with none within 6", may Dash.
    if: {from_turning_point: 2}
    do:
      for_each: friend
      any_order: true
      if:
        any:
          - {order: conceal, not: {enemy: {within: 6}}}
          - not: {enemy: {other: {valid_target: true}}}
      do: {free_action: Dash}
    advice: {cp: 2}

  - name: Just a Scratch
    source: firefight ploy
    text: A friend other than the Bomb Squig or Grot ignores the Normal Dmg of one die.
    when: die suffered
    if: {critical: false, not: {keyword: [Bomb Squig, Grot]}}
    do: {ignore_damage: true}
    advice: {any: [{damage_at_least: 4}, {wounds_left: 3}]}
  - name: Kunnin' But Brutal
    source: firefight ploy
    text: If a friend on Conceal fights after its Charge and strikes first with a normal success, that is a critical one.
    applied_by: code
  - name: Krump 'Em
    source: firefight ploy
    text: As the Firefight phase ends, one friend may Fight for free.
    when: firefight ends
    do:
      select: friend
      if: {engaged: true}
      prefer: {injured: false}
      do: {free_action: Fight}
    advice: {friend: {engaged: true, injured: false}}
  - name: Shake It Off
    source: firefight ploy
    text: A friend that activates, or whose APL is changed, ignores losses of APL for the turning point.
    applied_by: code

  - name: Choppas
    source: equipment
    text: All but the Bomb Squig and Grot have a choppa. A Boy keeps its better one.
    if: {not: {keyword: [Bomb Squig, Grot, Boy]}}
    do: {carry: Choppa}
  - name: Collapsible Stocks
    source: equipment
    text: Sluggas and shokka pistols have no Range.
    do: {tick: Collapsible Stocks}
  - name: Dynamite
    source: equipment
    text: Once in the battle, a friend other than the Bomb Squig or Grot may throw dynamite.
    if: {not: {keyword: [Bomb Squig, Grot]}}
    do: {carry: Dynamite, uses: 1}
  - name: Harpoon
    source: equipment
    text: Once a turning point, a friend other than the Bomb Squig or Grot may shoot a harpoon.
    if: {not: {any: [{keyword: [Bomb Squig, Grot]}, {side_token: Harpoon Shot}]}}
    do: {carry: Harpoon}
    also:
      - when: sequence begins
        if: {role: shooting, weapon: Harpoon}
        do: {give: Harpoon Shot, to: side, until: turning point, quietly: true}
