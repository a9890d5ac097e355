format: 1
keyword: Corsair Voidscarred
rules:
  - name: Aeldari Raiders
    source: faction rule
    text: Each friend may Dash for free in its activation.
    if: {action: Dash, activating: true}
    do: {extra_ap: -9}  # so that no other rule adds to it
  - name: Rifles
    source: faction rule
    text: Shuriken rifles and ranger long rifles have Accurate 1 in an activation with no Charge, Fall Back or Reposition yet.
    if:
      weapon: [Shuriken rifle, Ranger long rifle]
      activating: true
      not: {performed: [Charge, Fall Back, Reposition]}
    do: {gain: Accurate 1}

  - name: Veteran Raider
    source: ability
    text: Its free action may be any of 1 AP. If it is not the Dash, a Dash then costs AP.
    when: activated
  - name: One Step Ahead
    source: ability
    text: Once a battle, if ready, it may Shoot or Fight an enemy that has just acted, on a D6 higher than that one's APL. It then has 1 less APL.
    when: after action
    who: enemy
    if: {incapacitated: false, bearer: {ready: true, any: [{control_range: true}, {order: engage, engaged: false, other: {valid_target: true}}]}}
    limit: battle
    may: true
    do:
      roll: 1
      do:
        if: {result_over_apl: true}
        do:
          for_each: bearer
          do:
            either:
              - {name: Shoot, do: {free_action: Shoot, against: other, then: {change_apl: -1}}}
              - {name: Fight, do: {free_action: Fight, against: other, then: {change_apl: -1}}}
    advice: {apl_at_most: 2, wounds_left: 8}
  - name: Camo Cloak
    source: ability
    text: It ignores Saturate, and in cover retains one more save, or one as a critical.
    applied_by: sight
  - name: Blademaster
    source: ability
    text: Straight after its Charge, or later in that activation, it may Dash with what is left of that move.
    when: between actions
    if: {activating: true, performed: Charge, not: {performed: Dash}}
    do: {free_action: Dash, regardless: true, rest_of_charge: true}
  - name: Bladed Stance
    source: ability
    text: In a fight it may block with one success before the first die.
    when: first die
    do: {resolve_now: block}
  - name: Faolchú's Bond
    source: ability
    text: The first time in a turning point that it retaliates, it resolves the first die if it is ready.
    if: {ready: true, not: {token: Has Retaliated}}
    do: {resolves_first: true}
    also:
      - {when: sequence ends, if: {role: retaliating}, do: {give: Has Retaliated, until: turning point, quietly: true}}
  - name: Erudite Hunter
    source: ability
    text: As a gambit it picks an enemy within 9". Once that turning point, after that one moves, it may Reposition towards it or Charge it.
    when: gambit
  - name: Blink Pack
    source: ability
    text: In place of moving in a Charge, Fall Back or Reposition, it may be set up wholly within 7" across.
    when: activated
  - name: Slicing Attack
    source: ability
    text: When it blinks in a Reposition, it may do D3+2 damage to one enemy that it saw, on a line of up to 7" between the two places.
    when: activated
  - name: Soul Channel
    psychic: true
    source: unique action
    text: Another visible friend within 6" has 1 more APL for its next activation.
    do:
      select: friend
      if: {itself: false, any: [{within: 6}, {within: 9, other: {token: Runes of Guidance}}], visible: true}
      do: {change_apl: 1}
  - name: Soul Heal
    psychic: true
    source: unique action
    text: A visible friend within 6" regains 2D3 wounds.
    do:
      select: friend
      if: {wounded: true, any: [{within: 6}, {within: 9, other: {token: Runes of Guidance}}], visible: true}
      prefer: {injured: true}
      do: {regain: 2D3}
  - name: Quick on the Trigger
    source: ability
    text: It may shoot from enemy control range, at an enemy in its own.
    applied_by: sight
  - name: Pistol Barrage
    source: unique action
    text: On Engage, in place of any Shoot action, it shoots once with each of its pistols.
    if: {order: engage, not: {performed: Shoot}}
    do:
      either:
        - name: Fusion pistol first
          do:
            - {free_action: Shoot, weapon: Fusion pistol}
            - {free_action: Shoot, weapon: Shuriken pistol, again: true}
        - name: Shuriken pistol first
          do:
            - {free_action: Shoot, weapon: Shuriken pistol}
            - {free_action: Shoot, weapon: Fusion pistol, again: true}
    worth: 0.7
  - name: Prowling Raiders
    source: ability
    text: Capricious Flight and Light Fingers are free for it.
    do: {free_ploy: [Capricious Flight, Light Fingers]}
  - name: Warp Fold
    source: unique action
    text: Two visible friends within 5" swap places. If one has made a Charge, Fall Back or Reposition this turning point, the other can't.
    when: action
  - name: Warding Shield
    psychic: true
    source: unique action
    text: Until its next activation, a visible friend within 6" ignores the first Normal Dmg against it.
    do:
      select: friend
      if: {any: [{within: 6}, {within: 9, other: {token: Runes of Guidance}}], visible: true}
      prefer: {order: engage}
      do: [{for_each: friend, if: {token: Warded}, do: {remove: Warded}}, {give: Warded}]
    also:
      - when: die suffered
        who: friend
        if: {token: Warded, critical: false, bearer: {incapacitated: false}}
        do: [{ignore_damage: true}, {remove: Warded}]
      - when: activated
        do: {for_each: friend, and_it: true, if: {token: Warded}, do: {remove: Warded}}

  - name: Mobile Engagement
    source: strategy ploy
    text: A friend that has moved in this turning point may re-roll one defence die.
    if: {token: Moved}
    do: {reroll_defence: one}
    advice: {from_turning_point: 2, cp: 2}
    also:
      - {when: move ends, do: {give: Moved, until: turning point, quietly: true}}
  - name: Outcasts
    source: strategy ploy
    text: A friend with no other within 5" has Punishing.
    if: {not: {friend: {within: 5}}}
    do: {gain: Punishing}
    advice: {from_turning_point: 2, at_least: {count: 3, of: friend, if: {not: {friend: {within: 5}}}}}
  - name: Plunderers
    source: strategy ploy
    text: After the first turning point, D3 friends may Dash now, and then can't in their activations.
    if: {from_turning_point: 2}
    do: {select_up_to: D3, if: {engaged: false}, do: {free_action: Dash, then: {give: Plundered, until: turning point}}}
    advice: {cp: 4}
    also:
      - {if: {token: Plundered, activating: true, action: Dash}, do: {forbid: it has dashed as a plunderer}}
  - name: Piratical Profiteers
    source: strategy ploy
    text: Balanced where either operative contests an objective marker or one of the side's mission markers.
    if: {any: [{contests_marker: true}, {other: {allegiance: enemy, contests_marker: true}}]}
    do: {gain: Balanced}
    advice: {from_turning_point: 2}

  - name: Contemptuous Adventurer
    source: firefight ploy
    text: The side's first friend to activate, with no other within 5", has Relentless for its first Shoot or Fight action.
    when: activated
    if: {not: {any: [{side_token: Has Activated}, {friend: {within: 5}}]}}
    do: {gain: Relentless}
    until: activation
    while: {not: {token: Has Attacked}}
    advice: {order: engage}
    also:
      - when: activated
        if: {not: {side_token: Has Activated}}
        do: {give: Has Activated, to: side, until: turning point, quietly: true}
      - when: after action
        if: {token: Contemptuous Adventurer, action: [Shoot, Fight]}
        do: {give: Has Attacked, until: activation, quietly: true}
  - name: Capricious Flight
    source: firefight ploy
    text: Fall Back costs the active friend 1 less AP.
    when: between actions
    if: {activating: true}
    do: {extra_ap: -1}
    until: activation
    while: {action: Fall Back}
    advice: {engaged: true, any: [{injured: true}, {keyword: Warrior}]}
  - name: Light Fingers
    source: firefight ploy
    text: The active friend may perform Pick Up Marker and mission actions in enemy control range.
    when: between actions
    if: {activating: true}
    do: {while_engaged: [Pick Up Marker, mission]}
    until: activation
    advice: {engaged: true, contests_objective: true}
  - name: Opportunistic Fighters
    source: firefight ploy
    text: An enemy that Falls Back first takes 2D3 damage for each friend in its control range.
    when: before action
    who: enemy
    if: {action: Fall Back}
    do:
      - {for_each: friend, if: {control_range: true}, do: {inflict: 2D3, to: other}}
      - {if: {incapacitated: true}, do: {prevent: lost}}

  - name: Diuturnal Mantles
    source: equipment
    text: Re-roll one defence die against Blast or Torrent. Devastating with a distance harms only the target.
    do: {ignore_splash: true}
    also:
      - {if: {weapon_rule: [Blast, Torrent]}, do: {reroll_defence: one}}
  - name: Mistfield
    source: equipment
    text: Once a turning point, Piercing is 1 less against a friend that is shot from over 3".
    when: defending
    if: {weapon_rule: [Piercing, Piercing Crits], not: {within: 3}}
    limit: turning point
    may: true
    do: {worsen_piercing: 1}
    until: sequence
  - name: Runes of Guidance
    source: equipment
    text: Once a turning point, a psyker's next Soul Channel, Soul Heal or Warding Shield in this activation reaches 3" farther.
    when: between actions
    if: {keyword: [Way Seeker, Soul Weaver]}
    limit: turning point
    do: {give: Runes of Guidance, until: activation}
    advice: {not: {friend: {within: 6}}}
    also:
      - when: after action
        if: {action: [Soul Channel, Soul Heal, Warding Shield]}
        do: {remove: Runes of Guidance}
  - name: Star Charts
    source: equipment
    text: As a gambit, gain 1 CP on a D3 higher than the turning point's number. It works only once.
    when: gambit
    if: {not: {any: [{side_token: Course Found}, {from_turning_point: 3}]}}
    do:
      if: {from_turning_point: 2}
      do: {roll: 5+, do: [{gain_cp: 1}, {give: Course Found, to: side, quietly: true}]}
      else: {roll: 3+, do: [{gain_cp: 1}, {give: Course Found, to: side, quietly: true}]}
