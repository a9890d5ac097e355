format: 1
keyword: Pathfinder
rules:
  - name: Markerlights
    source: faction rule
    text: Against 1 to 4 tokens a friend's own guns add Saturate and Balanced, 1 better Hit up to 3+, no obscuring, and Seek Light. An enemy sheds one in an activation in which it moves.
    if: {role: shooting, own_weapon: true, not: {weapon: grenade}, other: {tokens: {name: Markerlight, least: 1}}}
    do: {gain: [Saturate, Balanced]}
    also:
      - if: {role: shooting, own_weapon: true, not: {weapon: grenade}, other: {tokens: {name: Markerlight, least: 2}}}
        do: {improve_hit: 1, best: 3+}
      - if: {role: shooting, own_weapon: true, not: {weapon: grenade}, other: {tokens: {name: Markerlight, least: 3}}}
        do: {unobscured: true}
      - if: {role: shooting, own_weapon: true, not: {weapon: grenade}, other: {tokens: {name: Markerlight, least: 4}}}
        do: {gain: Seek Light}
      - when: before action
        who: enemy
        if: {action: [Dash, Charge, Fall Back, Reposition], activating: true}
        limit: activation
        do: {add_tokens: Markerlight, amount: -1}

  - name: Markerlight
    source: unique action
    text: A visible enemy gains a token, up to 4. All but the Recon Drone must mark and shoot the same enemy in an activation.
    do:
      select: enemy
      if: {any: [{not: {other: {token: Has Shot}}}, {token: Aimed At}], visible: true}
      prefer: {order: engage}
      do:
        - {add_tokens: Markerlight, most: 4}
        - {give: Aimed At, until: activation}
        - if: {other: {any: [{keyword: MV7 Marker}, {token: High Intensity}]}}
          do: {add_tokens: Markerlight, most: 4}
        - if: {other: {keyword: Analyse}}
          do: {for_each: enemy, if: {within: 3, bearer: {sees: true}}, do: {add_tokens: Markerlight, most: 4}}
    worth: 0.1
    also:
      - when: before action
        if: {weapon_type: ranged, activating: true, not: {keyword: MB3 Recon}}
        do: [{give: Has Shot, until: activation, quietly: true}, {give: Aimed At, to: other, until: activation}]
      - if:
          role: shooting
          activating: true
          performed: Markerlight
          not: {any: [{keyword: MB3 Recon}, {other: {token: Aimed At}}]}
        do: {forbid_target: it must shoot the enemy that it marked}
  - name: Art of War
    source: ability
    text: 'Once a battle each, as a gambit: friends have 1" more Move, or a free Markerlight on Conceal, for the turning point.'
    when: gambit
    do:
      either:
        - {name: Mont'ka, if: {not: {token: Mont'ka Used}}, do: [{give: Mont'ka Used, quietly: true}, {give: Mont'ka, to: side, until: turning point}]}
        - {name: Kauyon, if: {not: {token: Kauyon Used}}, do: [{give: Kauyon Used, quietly: true}, {give: Kauyon, to: side, until: turning point}]}
    also:
      - who: friend
        outlasts_bearer: true
        if: {any: [{side_token: Mont'ka, not: {token: Other Way}}, {side_token: Kauyon, token: Other Way}]}
        do: {move: 1}
      - who: friend
        outlasts_bearer: true
        if:
          action: Markerlight
          order: conceal
          activating: true
          any: [{side_token: Kauyon, not: {token: Other Way}}, {side_token: Mont'ka, token: Other Way}]
        do: {extra_ap: -9}
  - name: Veteran
    source: ability
    text: It may use whichever part of Art of War was not picked.
    when: activated
    if: {any: [{side_token: Mont'ka}, {side_token: Kauyon}]}
    may: true
    do: {give: Other Way, until: activation, quietly: true}
    advice: {side_token: Kauyon, order: engage}
  - name: Grenadier Specialist
    source: ability
    text: It never runs out of frag or krak grenades, and hits with them on 1 less.
    do: [{carry: Frag grenade}, {carry: Krak grenade}]
    also:
      - {if: {weapon: [Frag grenade, Krak grenade]}, do: {improve_hit: 1}}
      - {if: {weapon: grenade (equipment)}, do: {forbid_weapon: it has grenades of its own}}
  - name: Signal
    source: unique action
    text: Another visible friend within 6" has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false, support: 6, visible: true}, do: {change_apl: 1}}
  - name: Drone Controller
    source: ability
    text: Drones have 2" more Move. Saviour Protocols is free, which is left to the players with that ploy.
    who: friend
    if: {keyword: Drone}
    do: {move: 2}
    also:
      - {who: friend, do: {free_ploy: Saviour Protocols}}
  - name: Remote Pilot
    source: unique action
    text: A drone performs one action for free, and moves 2" at most.
    when: action
  - name: Inertial Dampener
    source: ability
    text: Nothing worsens its rail rifle's Hit.
    if: {weapon: Marksman rail rifle}
    do: {steady_hit: true}
  - name: Medic!
    source: ability
    text: Once a turning point it keeps a visible friend within 3", not a drone, at 1 wound. Give that one a Saved token for the turning point.
    when: would be incapacitated
    who: friend
    if:
      engaged: false
      not: {keyword: Drone}
      bearer: {itself: false, incapacitated: false, not: {token: Medic!}, targeted: false, engaged: false, within: 3, sees: true}
    do:
      - {give: Medic!, to: bearer, until: turning point, quietly: true}
      - {ask: 'is it saved?', do: {rescue: Saved}}
    also: [{do: {aura: 3}}]
  - name: Medikit
    source: unique action
    text: A friend in its control range, not a drone and with no Saved token, regains 2D3 wounds.
    do:
      select: friend
      if: {wounded: true, not: {any: [{token: Saved}, {keyword: Drone}]}, control_range: true}
      do: {regain: 2D3}
  - name: Fearless on the Frontline
    source: ability
    text: It may use its Markerlight in enemy control range, and Falls Back for 1 less AP.
    do: {while_engaged: Markerlight}
    also:
      - {if: {action: Fall Back}, do: {extra_ap: -1}}
  - name: Group Activation
    source: ability
    text: Another Shas'la activates straight after it.
    when: activation ends
    if: {not: {token: following}}
    do: {select: friend, if: {keyword: Shas'la, ready: true, itself: false}, do: {activate_next: must}}
  - name: Multi-Dimensional Vision
    source: ability
    text: Its targets are not obscured.
    applied_by: sight
  - name: System Jam
    source: unique action
    text: A visible enemy has 1 less APL for its next activation.
    do: {select: enemy, if: {visible: true}, do: {change_apl: -1}}
  - name: Analyse
    source: ability
    text: Its Markerlight also marks the enemies that it sees within 3" of the first.
    applied_by: another rule  # as a part of Markerlight
  - name: Drone
    source: ability
    text: It only moves, shoots, fights and marks, with its own weapons, and counts 1 less at objective markers.
    do: {objective_control: -1}
    also:
      - if: {not: {action: [Charge, Dash, Fall Back, Fight, Markerlight, Pulse Accelerator, Reposition, Shoot]}}
        do: {forbid: a drone can't do that}
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Shield Generator
    source: ability
    text: It ignores Piercing, and once a turning point the Normal Dmg of one die. Saviour Protocols is free for it, which is left to the players with that ploy.
    do: {most_piercing: 0}
    also:
      - {when: die suffered, if: {critical: false}, limit: turning point, may: true, do: {ignore_damage: true}}
      - when: picked
        who: friend
        if:
          action: Shoot
          not: {any: [{keyword: Drone}, {side_token: Saviour Protocols}]}
          bearer: {incapacitated: false, within: 3, visible: true}
        may: true
        do: [{stand_in: bearer}, {give: Saviour Protocols, to: side, until: turning point, quietly: true}]
  - name: Pulse Accelerator
    source: unique action
    text: Until its next activation, other friends within 3" shoot pulse weapons with Lethal 5+ and Severe.
    do: {give: Accelerating, until: start of next activation}
    worth: 0.08
    also:
      - who: friend
        if: {role: shooting, weapon: pulse, bearer: {token: Accelerating, itself: false, within: 3}}
        do: {gain: [Lethal 5+, Severe]}
  - name: Grav-inhibitor
    source: ability
    text: Enemies that it sees within 6" pay 2" more for any move but a Dash, and hit on 1 more in a fight.
    when: activated
    who: enemy

  - name: Bonded
    source: strategy ploy
    text: A friend within 3" of another shoots with Accurate 1. Drones don't count.
    if: {weapon_type: ranged, not: {keyword: Drone}, friend: {not: {keyword: Drone}, within: 3}}
    do: {gain: Accurate 1}
    advice: {from_turning_point: 2}
  - name: Recon Sweep
    source: strategy ploy
    text: From turning point 2, friends wholly within 6" of one edge, not their own, Dash along the edges for free.
    when: gambit
    if: {from_turning_point: 2}
  - name: Suppressing Fire
    source: strategy ploy
    text: An enemy that does not shoot its closest valid target can't re-roll attack dice.
    when: gambit
  - name: Take Cover
    source: strategy ploy
    text: A friend with a cover save has a Save that is 1 better.
    if: {cover_save: true}
    do: {improve_save: 1}
    advice: {cp: 2}

  - name: A Worthy Cause
    source: firefight ploy
    text: As the Firefight phase starts, a friend that is no drone performs a mission action for free.
    when: gambit
  - name: Point-Blank Fusillade
    source: firefight ploy
    text: A friend that has just been engaged retaliates with a ranged weapon, and can't block.
    when: sequence begins
    if: {role: retaliating, not: {keyword: Drone}}
  - name: Supporting Fire
    source: firefight ploy
    text: In its next action, a friend may shoot an enemy within 6" that is in other friends' control range.
    when: between actions
    do: {tick: Supporting Fire}
    until: action
    advice: {cp: 99}
  - name: Saviour Protocols
    source: firefight ploy
    text: A visible drone within 3" is shot in a friend's place, but not by Blast or Torrent. It is free with a Drone Controller or a Shield Generator.
    when: picked
    if: {action: Shoot, not: {keyword: Drone}}
    do: {select: friend, if: {keyword: Drone, within: 3, visible: true}, do: {stand_in: it}}
    advice: {wounds_left: 7}

  - name: Target Analysis Optic
    source: equipment
    text: Once a turning point, a marked target counts as having one more token. Not for drones.
    when: activated
    if: {not: {keyword: Drone}}
  - name: Orbital Survey Uplink
    source: equipment
    text: Once a turning point, a Markerlight gives one token to any enemy, seen or not.
    when: activated
    if: {keyword: Markerlight}
  - name: High-Intensity Markerlight
    source: equipment
    text: The Marker Drone's Markerlight gives two tokens. As equipment, so does another's, twice a turning point.
    when: before action
    if: {action: Markerlight, not: {keyword: MV7 Marker}}
    limit: turning point
    uses: 2
    may: true
    do: {give: High Intensity, until: action}
  - name: Photon Grenade
    source: equipment
    text: Once a turning point, for 1 AP and on a 3+, a visible enemy has 2" less Move for its next activation. It needs a Markerlight, and no drone.
    when: action
    if: {keyword: Markerlight, not: {keyword: Drone}}
    limit: turning point
    do:
      select: enemy
      if: {visible: true}
      do: {roll: 3+, do: {give: Dazzled, until: end of next activation}}
    worth: 0.03
    also:
      - {who: enemy, if: {token: Dazzled}, do: {move: -2}}
