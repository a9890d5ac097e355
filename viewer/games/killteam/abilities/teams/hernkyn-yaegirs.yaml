format: 1
keyword: Hernkyn Yaegir
rules:
  - name: Resourceful
    source: faction rule
    text: From turning point 2 the team has 1 point, or 2 with five unengaged friends. One in an activation gives an unengaged friend 1 APL, or D3+1 wounds at its start.
    when: ready step
    if: {from_turning_point: 2, friend: {engaged: false}}
    do:
      - {add_tokens: Resourceful points, to: side, until: turning point}
      - if: {at_least: {count: 5, of: friend, if: {engaged: false}}}
        do: {add_tokens: Resourceful points, to: side, until: turning point}
    also:
      - when: activated
        if: {wounded: true, engaged: false}
        limit: activation
        may: true
        do:
          - {add_tokens: Resourceful points, amount: -1, to: side, until: turning point}
          - {if: {keyword: Intrepid}, do: {regain: 4}, else: {regain: D3+1}}
        advice: {injured: true}
      - when: between actions
        if: {activating: true, engaged: false}
        limit: activation
        do:
          - {add_tokens: Resourceful points, amount: -1, to: side, until: turning point}
          - if: {keyword: Intrepid}
            do: {give: Intrepid, until: start of next activation}
            else: {change_apl: 1, this_activation: true}
        advice: {order: engage}
  - name: Dauntless Explorers
    source: faction rule
    text: As a gambit in turning point 1, friends in the drop zone Reposition for free to wholly within 4" of it.
    when: gambit
    if: {not: {from_turning_point: 2}}
    do: {for_each: friend, any_order: true, if: {in_drop_zone: true}, do: {free_action: Reposition, by_drop_zone: 4}}

  - name: Veteran Adventurer
    source: ability
    text: From turning point 2, the team has 1 more Resourceful point if it is unengaged in the Ready step.
    when: ready step
    if: {from_turning_point: 2, engaged: false}
    do: {add_tokens: Resourceful points, to: side, until: turning point}
  - name: Outright Conviction
    source: ability
    text: The first time that it would fall, it keeps 1 wound through the action, and the dice left are discarded.
    applied_by: code
  - name: Stalker
    source: ability
    text: It may Charge on Conceal.
    do: {on_conceal: charge}
  - name: Irrepressible Hardiness
    source: ability
    text: It strikes once more as it falls in a fight.
    do: {last_strike: true}
  - name: Wroughtlock Negotiation
    source: ability
    text: As a gambit it shoots for free, and may take Engage to do so.
    when: gambit
    do: {free_action: Shoot, engaging: true, then: {give: Negotiating, until: turning point}}
  - name: Brazen Killer
    source: ability
    text: When its revolvers incapacitate, each enemy seen within 2" of the victim loses 1 APL on a D6 above its APL.
    when: sequence ends
    who: enemy
    if: {role: shot, weapon: Wroughtlock revolvers, incapacitated: true, other: {allegiance: bearer}}
    do:
      for_each: enemy
      if: {within: 2, visible: true}
      do: {roll: 1, do: {if: {result_over_apl: true}, do: {change_apl: -1}}}
  - name: Bipod
    source: weapon rule
    text: It has Ceaseless if it has not moved in this activation, or in a counteraction.
    if: {weapon_rule: Bipod*, any: [{moved_at_most: 0}, {counteracting: true}]}
    do: {gain: Ceaseless}
  - name: Minefield
    source: ability
    text: The team sets up five markers face down, of which three are mines.
    when: selection
  - name: HY-Pex Mines
    source: ability
    text: A mine that only an enemy reaches does 3 damage or more, and ends its action.
    when: move ends
    who: enemy
  - name: Weavewërke Cloak
    source: ability
    text: It ignores Saturate, and in cover retains one more save, or one as a critical.
    applied_by: sight
  - name: Concealed Position
    source: weapon rule
    text: This profile is for its first Shoot action only.
    if: {weapon_rule: Concealed Position*, token: Has Shot}
    do: {forbid_weapon: it is only for its first Shoot action}
    also:
      - {when: after action, if: {keyword: Riflekyn, weapon_type: ranged}, do: {give: Has Shot, quietly: true}}
  - name: Pan Spectral Visor
    source: ability
    text: Within 6" it has Seek Light, and its target is not obscured.
    applied_by: sight
  - name: Tracker
    source: ability
    text: It has Punishing when it shoots or fights an expended operative within 6".
    if: {role: [shooting, fighting], other: {ready: false}, within: 6}
    do: {gain: Punishing}
  - name: Intrepid
    source: ability
    text: A Resourceful point gives it 4 wounds, or 1 APL until its next activation starts.
    if: {token: Intrepid}
    do: {apl: 1}

  - name: In Position
    source: strategy ploy
    text: A friend on Conceal in cover can't be picked from over 2".
    do: {tick: In Position}
    advice: {cp: 3}
  - name: Tough Survivalists
    source: strategy ploy
    text: The first die to damage each friend in the turning point does half, and at least 2.
    when: die suffered
    limit: turning point
    per_operative: true
    do: {halve_damage_to: 2}
    advice: {from_turning_point: 2}
  - name: Masterful Bladework
    source: strategy ploy
    text: A friend that fights, or retaliates on Conceal, has 1 more Atk, up to 4, and Balanced, or Ceaseless in place of the Balanced that it has.
    if: {any: [{role: fighting}, {role: retaliating, order: conceal}]}
    do: {attacks: 1, most: 4}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 6}}}}
    also:
      - if:
          any: [{role: fighting}, {role: retaliating, order: conceal}]
          not: {equipment: Plasma Knives, weapon: Plasma knife, own_weapon: true}
        do: {gain: Balanced}
      - if:
          any: [{role: fighting}, {role: retaliating, order: conceal}]
          equipment: Plasma Knives
          weapon: Plasma knife
          own_weapon: true
        do: {gain: Ceaseless}
  - name: Hidden Engagement
    source: strategy ploy
    text: A friend that is in cover from its target shoots with Balanced.
    when: gambit

  - name: Sturdy
    source: firefight ploy
    text: The critical successes of an enemy's shot at a friend become normal ones.
    when: defending
    if: {other: {allegiance: enemy}}
    do: {hits_as_normal: true}
    advice: {cp: 2}
  - name: Bonds That Bind
    source: firefight ploy
    text: A visible ready friend within 3" may activate straight after this one. Neither is a Bombast that has used its gambit.
    when: activated
    if: {not: {any: [{token: Negotiating}, {token: following}]}}
    do:
      select: friend
      if: {itself: false, ready: true, not: {token: Negotiating}, within: 3, visible: true}
      do: {activate_next: may}
    advice: {cp: 3, order: engage}
  - name: No Kin Left Behind
    source: firefight ploy
    text: Friends within 3" of a marker left by a falling one improve one attack die in each sequence.
    when: incapacitated
  - name: Stalwart Defence
    source: firefight ploy
    text: When an enemy moves into a friend's control range, another within 6" shoots it.
    when: move ends
    who: enemy
    if: {engaged: true}

  - name: Firestorm Bolt Shells
    source: equipment
    text: Once a turning point, a bolt shotgun at short range has Blast 1".
    when: before action
    if: {weapon: Bolt shotgun (short range)}
    limit: turning point
    may: true
    do: {gain: Blast 1"}
    until: action
    advice: {other: {enemy: {within: 1}, not: {friend: {within: 1}}}}
  - name: KV-Ceramide Undersuit
    source: equipment
    text: Friends re-roll one defence die against Blast or Torrent, and Devastating harms them only as its target.
    do: {ignore_splash: true}
    also:
      - {if: {weapon_rule: [Blast, Torrent]}, do: {reroll_defence: one}}
  - name: Plasma Knives
    source: equipment
    text: Friends have a plasma knife. One that has a better one already gains Balanced with it.
    do: {carry: Plasma knife}
    also:
      - if:
          weapon_type: melee
          weapon: Plasma knife
          own_weapon: true
          not: {side_token: Masterful Bladework, any: [{role: fighting}, {order: conceal}]}
        do: {gain: Balanced}
  - name: Stabilised Bolt Shells
    source: equipment
    text: Twice a turning point, a bolt shotgun at long range has 1 better Hit and 1 more of both Dmg.
    when: before action
    if: {weapon: Bolt shotgun (long range)}
    limit: turning point
    uses: 2
    may: true
    do: [{improve_hit: 1}, {normal_damage: 1}, {critical_damage: 1}]
    until: action
