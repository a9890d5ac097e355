format: 1
keyword: Kasrkin
rules:
  - name: Skill at Arms
    source: faction rule
    text: 'As a gambit the team takes a skill for the turning point: Severe guns, 1" more Reposition, 1 less from the first normal hit of 3 or more, or harder blows.'
    when: gambit
    do:
      - {pick: skill, from: [Light 'Em Up, Ice in Your Veins, For Cadia!, Strike Fast], until: turning point}
      - if: {friend: {keyword: Veteran Leadership}}
        do: {pick: second skill, from: [Light 'Em Up, Ice in Your Veins, For Cadia!, Strike Fast], until: turning point}
    also:
      - {if: {picked: Light 'Em Up, weapon_type: ranged}, do: {gain: Severe}}
      - {if: {picked: Strike Fast, action: Reposition}, do: {move: 1}}
      - when: die suffered
        if: {picked: Ice in Your Veins, critical: false, damage_at_least: 3}
        limit: sequence
        counted_as: Ice in Your Veins
        do: {die_damage: -1}
      - {if: {picked: For Cadia!, weapon_type: melee}, do: {attacks: 1, most: 4}}
      - when: die inflicts
        if: {picked: For Cadia!, role: fighting}
        limit: sequence
        counted_as: For Cadia!
        do: {die_damage: 1}
  - name: Rapid Fire
    source: faction rule
    text: In an activation with no move, a friend may Shoot twice with a bolt pistol, hot-shot lasgun or hot-shot laspistol.
    if: {token: Rapid Fire, moved_at_most: 0, not: {action: Guard}}
    do: {twice: Shoot}
    also:
      - when: after action
        if: {activating: true, weapon: [Bolt pistol, Hot-shot lasgun, Hot-shot laspistol]}
        do:
          if: {token: Rapid Fire}
          do: {give: Stood Still, until: activation, quietly: true}
          else: {give: Rapid Fire, until: activation}
      - if: {token: Rapid Fire, weapon_type: ranged, not: {weapon: [Bolt pistol, Hot-shot lasgun, Hot-shot laspistol]}}
        do: {forbid_weapon: Rapid Fire is not for this weapon}
      - if: {token: Stood Still, action: [Charge, Dash, Fall Back, Reposition]}
        do: {forbid: it has used Rapid Fire}

  - name: Veteran Leadership
    source: ability
    text: Skill at Arms gives the team two skills.
    applied_by: another rule  # as a part of Skill at Arms
  - name: Tactical Command
    source: unique action
    text: For 0 AP, one friend has one more skill for the turning point, or the Clearance Sweep marker is placed again.
    ap: 0
    do:
      if: {side_token: Clearance Sweep}
      do:
        ask: Is the Clearance Sweep marker placed again?
        advice: {cp: 99}
        do: [{take_up: Clearance Sweep}, {place: Clearance Sweep}]
        else: {select: friend, do: {pick: own skill, from: [Light 'Em Up, Ice in Your Veins, For Cadia!, Strike Fast], to: it, until: turning point}}
      else: {select: friend, do: {pick: own skill, from: [Light 'Em Up, Ice in Your Veins, For Cadia!, Strike Fast], to: it, until: turning point}}
  - name: Medic!
    source: ability
    text: Once a turning point it keeps a visible friend within 3" at 1 wound. Give that one a Saved token for the turning point.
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
    text: For 0 AP, a friend in its control range, with no Saved token, regains 2D3 wounds.
    ap: 0
    do: {select: friend, if: {wounded: true, not: {token: Saved}, control_range: true}, do: {regain: 2D3}}
  - name: Melta Mine
    source: ability
    text: It carries a mine, and may Dash for free when it places it.
    applied_by: code
  - name: Proximity Mine
    source: ability
    text: The first other operative to reach the mine takes 2D6+3 damage, and stops.
    applied_by: code
  - name: Blast Padding
    source: ability
    text: It re-rolls a defence die against Blast or Torrent, unless the weapon can sweep. Devastating harms it only as its target.
    do: {ignore_splash: true}
    also:
      - if:
          weapon_rule: [Blast, Torrent]
          not: {weapon: [sweeping, Autostubber (suppressive), Infernus heavy bolter]}
        do: {reroll_defence: one}
  - name: Reconnoitre Killzone
    source: ability
    text: Relocate is free if it is the one selected.
    when: gambit
    if: {from_turning_point: 2}
  - name: Auspex Scan
    source: unique action
    text: Until its next activation, enemies within 8" are scanned, and can't be obscured.
    do: {tick: Auspex Scan}
    until: start of next activation
    worth: 0.05
  - name: Camo Cloak
    source: ability
    text: It ignores Saturate, and in cover retains one more save, or one as a critical.
    applied_by: sight
  - name: Concealed Position
    source: weapon rule
    text: This profile is for its first Shoot action only.
    if: {weapon_rule: Concealed Position*, token: Has Shot}
    do: {forbid_weapon: it is only for its first Shoot action}
    also:
      - {when: after action, if: {keyword: Sharpshooter, weapon_type: ranged}, do: {give: Has Shot, quietly: true}}
  - name: Adaptive Equipment
    source: ability
    text: In each turning point one Trooper may throw a smoke grenade, and one a stun grenade, without using up equipment.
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
  - name: Battle Comms
    source: unique action
    text: Twice in its activation, any other friend has 1 more APL, up to 3, for its next activation.
    do:
      select: friend
      if: {itself: false}
      prefer: {apl_at_most: 2}
      do: [{change_apl: 1}, {give: Battle Comms, until: end of next activation, quietly: true}]
    also:
      - do: {twice: Battle Comms}
      - {who: friend, outlasts_bearer: true, if: {token: Battle Comms}, do: {most_apl: 3}}

  - name: Long-Range Scope
    source: equipment
    text: Hot-shot weapons have Saturate from over 6".
    if: {weapon: Hot-shot, not: {within: 6}}  # before the ploys that ask about cover saves
    do: {gain: Saturate}

  - name: Clearance Sweep
    source: strategy ploy
    text: Friends shoot with Ceaseless if they and their target are within 5" of a marker, measured across.
    do: {place: Clearance Sweep}
    advice: {from_turning_point: 2}
    also:
      - if:
          role: shooting
          marker_across: {name: Clearance Sweep, within: 5}
          other: {marker_across: {name: Clearance Sweep, within: 5}}
        do: {gain: Ceaseless}
  - name: Engage from Cover
    source: strategy ploy
    text: A friend in cover re-rolls one defence die.
    if: {in_cover: true}
    do: {reroll_defence: one}
    advice: {cp: 2}
  - name: Elimination Pattern
    source: strategy ploy
    text: Hot-shot weapons have Piercing Crits 1, or a volley gun Piercing 1, at a target that is scanned or has no cover save.
    if: {weapon: Hot-shot, not: {weapon: volley gun}, any: [{cover_save: false}, {other: {friend: {token: Auspex Scan, within: 8}}}]}
    do: {gain: Piercing Crits 1}
    advice: {from_turning_point: 2}
    also:
      - if: {weapon: Hot-shot volley gun, any: [{cover_save: false}, {other: {friend: {token: Auspex Scan, within: 8}}}]}
        do: {gain: Piercing 1}
  - name: Relocate
    source: strategy ploy
    text: From turning point 2, a friend and those within 3" of it may Dash for free, if each is over 3" from enemies.
    if: {from_turning_point: 2}
    do:
      select: friend
      if: {not: {enemy: {within: 3}}}
      do:
        for_each: friend
        and_it: true
        any_order: true
        if: {within: 3, not: {enemy: {within: 3}}}
        do: {free_action: Dash}
    advice: {cp: 3}

  - name: Cover Retreat
    source: firefight ploy
    text: When a friend Falls Back, an unengaged one that sees it within 6" shoots for free.
    when: move ends
    if: {action: Fall Back}
    do:
      select: friend
      if: {itself: false, engaged: false, within: 6, sees: true}
      prefer: {order: engage}
      do:
        - {ask: 'Does it take Engage?', do: {change_order: engage}}
        - free_action: Shoot
    advice: {friend: {order: engage, engaged: false, within: 6}}
  - name: Give No Ground
    source: firefight ploy
    text: The team wins a tie of 2 APL at one marker.
    when: firefight ends
  - name: Neutralise Target
    source: firefight ploy
    text: A friend re-rolls any attack dice at a target that is scanned or has no cover save.
    when: dice rolled
    if: {role: shooting, any: [{cover_save: false}, {other: {friend: {token: Auspex Scan, within: 8}}}]}
    do: {reroll_attack: any}
    until: sequence
    advice: {fails: 3}
  - name: Seize the Initiative
    source: firefight ploy
    text: Without initiative, a friend performs a 1 AP action with no move as the Firefight phase starts.
    when: gambit
    if: {initiative: false}

  - name: Foregrip
    source: equipment
    text: A friend's own guns, pistols aside, have Accurate 1 within 3".
    if: {role: shooting, own_weapon: true, not: {weapon: pistol}, within: 3}
    do: {gain: Accurate 1}
  - name: Relics of Cadia
    source: equipment
    text: Once a turning point, of two failed attack dice one is discarded and the other is a normal success.
    when: retaining
    if: {role: [shooting, fighting, retaliating]}
    limit: turning point
    may: true
    do: {retain: fail as normal, discard: 1}
  - name: Combat Daggers
    source: equipment
    text: Friends have a combat dagger.
    do: {carry: Combat dagger}
