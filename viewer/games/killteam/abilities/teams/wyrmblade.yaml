format: 1
keyword: Wyrmblade
rules:
  - name: Familiar Territory
    source: faction rule
    text: A third of the team may start in hiding, and emerge near the drop zone by the end of turning point 2.
    applied_by: code
  - name: Cult Agent
    source: faction rule
    text: A Cult Agent ignores Piercing and Saturate, and in cover retains one more save, or one as a critical.
    if: {keyword: Cult Agent}
    do: {most_piercing: 0}
  - name: Cult Ambush
    source: faction rule
    text: A friend that leaves Conceal as it activates, or that no enemy sees then, shoots and fights with Ceaseless in that activation.
    when: leaves conceal
    do: {give: Left Conceal, until: activation, quietly: true}
    also:
      - when: activated
        if: {not: {any: [{token: Left Conceal}, {enemy: {sees: true}}]}}
        do: {give: Unseen, until: activation}
      - if: {role: [shooting, fighting], any: [{token: Left Conceal}, {token: Unseen}]}
        do: {gain: Ceaseless}

  - name: Shadow Vector
    source: ability
    text: Once a turning point, Slink Into Darkness or Coiled Serpent is free for a Neophyte that it sees.
    who: friend
    if: {keyword: Neophyte, bearer: {sees: true}}
    limit: turning point
    do: {free_ploy: [Slink Into Darkness, Coiled Serpent]}
  - name: Expert Gunslinger
    source: ability
    text: It may perform two Shoot actions in its activation.
    do: {twice: Shoot}
  - name: Heroic Inspiration
    source: ability
    text: In a turning point in which it has incapacitated an enemy, Neophytes that it sees within 3" have Severe.
    when: incapacitates
    if: {other: {allegiance: enemy}}
    do: {give: Inspiring, until: turning point}
    also:
      - who: friend
        if: {keyword: Neophyte, bearer: {token: Inspiring, within: 3, sees: true}}
        do: {gain: Severe}
  - name: Hypersense
    source: weapon rule
    text: The targets of this profile are not obscured.
    applied_by: sight
  - name: Expert Swordsman
    source: ability
    text: It may Fight twice. If it is unengaged afterwards it may Charge 3" for free, and still Dash.
    when: activated
  - name: Bladed Stance
    source: ability
    text: In a fight it may block once before the usual order.
    when: first die
    do: {resolve_now: block}
  - name: Quicksilver Strike
    source: ability
    text: Once a turning point, it may Charge 3" at an enemy that has just moved.
    when: move ends
    who: enemy
    if: {bearer: {within: 4}}
  - name: Heavy Weapon Bipod
    source: ability
    text: If it has not moved, or in a counteraction, its own guns have Ceaseless, or Relentless if they have that already.
    if:
      role: shooting
      own_weapon: true
      weapon_rule: Ceaseless
      any: [{moved_at_most: 0}, {counteracting: true}]
    do: {gain: Relentless}
    also:
      - if: {role: shooting, own_weapon: true, any: [{moved_at_most: 0}, {counteracting: true}]}
        do: {gain: Ceaseless}
  - name: Icon Bearer
    source: ability
    text: Its APL counts as 1 more for the control of markers.
    do: {control: 1}
  - name: Overthrow the Oppressors
    source: ability
    text: Once a turning point, a ready Neophyte that falls within 6" and sight shoots, or performs a mission action, for free.
    when: incapacitated
    who: friend
    if: {keyword: Neophyte, ready: true, bearer: {within: 6}}
  - name: Familiar's Soulsight
    source: unique action
    text: Against one visible enemy, until another is picked, the Sniper has Saturate and is not obscured, and the Talon has Brutal and Balanced.
    do:
      select: enemy
      if: {visible: true}
      prefer: {order: engage}
      do: [{for_each: enemy, do: {remove: Soulsight}}, {give: Soulsight}]
    advice: {not: {enemy: {token: Soulsight}}}
    worth: 0.08
    also:
      - {who: enemy, if: {token: Soulsight}, do: {tick: Familiar's Soulsight}}
      - {if: {weapon: Sanctus bio-dagger, other: {token: Soulsight}}, do: {gain: [Brutal, Balanced]}}
  - name: Target Vulnerability
    source: unique action
    text: Its stationary rifle has Lethal 5+ for this activation.
    do: {gain: Lethal 5+}
    until: activation
    while: {weapon: sniper rifle (stationary)}
    advice: {not: {performed: Shoot}}
    worth: 0.05
  - name: Creeping Shadow
    source: ability
    text: It may Charge on Conceal. After a Fight action it may Dash, or Fall Back 3", for free, whatever it has performed.
    do: {on_conceal: charge}
    also:
      - when: after action
        if: {action: Fight}
        do:
          if: {engaged: true}
          do: {free_action: Fall Back, most: 3, regardless: true}
          else: {free_action: Dash, regardless: true}
  - name: Assassinate
    source: unique action
    text: On Conceal, it Charges no farther than its Move at an enemy that can't see it, and fights with two strikes in a row.
    when: action
  - name: Group Activation
    source: ability
    text: Another Warrior activates straight after it.
    when: activation ends
    if: {not: {any: [{token: following}, {token: Emerged}]}}
    do: {select: friend, if: {keyword: Warrior, ready: true, itself: false}, do: {activate_next: must}}

  - name: The Day Is at Hand
    source: strategy ploy
    text: A friend that leaves Conceal as it activates has Rending when it shoots, and 1 more melee Atk, up to 5, in that activation.
    if: {token: Left Conceal, weapon_type: ranged}
    do: {gain: Rending}
    advice: {from_turning_point: 2}
    also:
      - {if: {token: Left Conceal, weapon_type: melee}, do: {attacks: 1, most: 5}}
  - name: One with the Shadows
    source: strategy ploy
    text: A friend on Conceal is obscured by Light terrain that is over 1" from both.
    do: {tick: One with the Shadows}
    advice: {cp: 3}
  - name: Divert and Disappear
    source: strategy ploy
    text: Up to three friends Dash, or Charge 3", for free. A Cult Agent counts as two, and may Fall Back 3" for 1 APL.
    when: gambit
  - name: Crossfire
    source: strategy ploy
    text: Friends have Accurate 1 at an operative that another friend has shot in this turning point.
    when: gambit

  - name: Unquestioning Loyalty
    source: firefight ploy
    text: A visible Neophyte within 3" is shot or fought in place of a Cult Agent or the Leader.
    when: picked
    if: {keyword: [Cult Agent, Leader]}
    do:
      select: friend
      if: {itself: false, keyword: Neophyte, not: {keyword: Leader}, within: 3, visible: true}
      do: {stand_in: it}
    advice: {keyword: Cult Agent}
  - name: Slink Into Darkness
    source: firefight ploy
    text: A friend takes Conceal as its activation ends. Each may do so once a battle.
    when: activation ends
    limit: battle
    per_operative: true
    do: {change_order: conceal}
    advice: {engaged: false}
  - name: Coiled Serpent
    source: firefight ploy
    text: In its first attack after it leaves Conceal, a friend retains one normal success as a critical.
    when: retaining
    if: {role: [shooting, fighting], token: Left Conceal, not: {token: Has Attacked}}
    do: {retain: normal as critical}
    advice: {cp: 2}
    also:
      - when: after action
        if: {action: [Shoot, Fight], token: Left Conceal}
        do: {give: Has Attacked, until: activation, quietly: true}
  - name: A Plan Generations in the Making
    source: firefight ploy
    text: A falling Neophyte performs a mission action for free.
    when: incapacitated
    if: {keyword: Neophyte}
    do: {any_action: true, only: mission}

  - name: Blasting Charges
    source: equipment
    text: Once a turning point, a Neophyte may throw a blasting charge.
    if: {keyword: Neophyte, not: {side_token: Charge Thrown}}
    do: {carry: Blasting charge}
    also:
      - when: before action
        if: {weapon: Blasting charge}
        do: {give: Charge Thrown, to: side, until: turning point, quietly: true}
  - name: Cult Knives
    source: equipment
    text: Neophytes have a cult knife.
    if: {keyword: Neophyte}
    do: {carry: Cult knife}
  - name: Explosive Traps
    source: equipment
    text: The team has two mines, which ignore its own operatives.
    when: selection
  - name: Spotlights
    source: equipment
    text: A target is not obscured if an unengaged Neophyte sees it within 6".
    do: {tick: Spotlights}
