format: 1
keyword: Brood Brother
rules:
  - name: Crossfire
    source: faction rule
    text: An enemy that survives a friend's attack gains a token, which a later attack spends on a re-roll.
    applied_by: code  # for the re-rolls
    when: sequence ends
    if: {role: [shooting, fighting], other: {allegiance: enemy, incapacitated: false, not: {token: Crossed}}}
    do: {add_tokens: Crossfire, to: other}
  - name: Coordinate
    source: ability
    text: As a gambit, an enemy gains a Crossfire token.
    when: gambit
    do: {select: enemy, prefer: {order: engage}, do: {add_tokens: Crossfire}}
  - name: Devoted
    source: ability
    text: Once a turning point it ignores the damage of one normal strike.
    when: die suffered
    if: {role: [fighting, retaliating], critical_success: false}
    limit: turning point
    may: true
    do: {ignore_damage: true}
  - name: Psiren Caster
    source: ability
    text: Friends re-roll one attack die against an enemy within 6" of it.
    who: friend
    if: {other: {allegiance: enemy, bearer: {within: 6}}}
    do: {reroll_attack: one}
  - name: Cult Icon
    source: ability
    text: The team has 1 more APL at markers within 4" of it.
    applied_by: code
  - name: Broodmind Devotion
    source: ability
    text: Once a turning point, a ready Broodguard that falls within 6" performs a 1 AP action first.
    when: incapacitated
    who: friend
    if: {ready: true, keyword: Broodguard, bearer: {within: 6, sees: true}}
    limit: turning point
    may: true
    do:
      - {ask: 'Does it change its order?', advice: {order: conceal}, do: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}}
      - {any_action: true, but: [Fight, Explosives]}
  - name: Assassin
    source: ability
    text: It may Charge on Conceal.
    do: {on_conceal: charge}
  - name: Counterattack
    source: ability
    text: Its opponent in a fight takes 1 damage for each normal success that it resolves.
    when: resolving
  - name: Medic!
    source: ability
    text: The first time in a turning point that a friend which it sees within 3" would fall, that one may stay on 1 wound and Dash to it. Both lose 1 APL.
    when: would be incapacitated
    who: friend
    if:
      engaged: false
      not: {keyword: Patriarch}
      bearer: {itself: false, incapacitated: false, not: {token: Medic!}, targeted: false, engaged: false, within: 3, sees: true}
    do:
      - {give: Medic!, to: bearer, until: turning point, quietly: true}
      - {ask: 'is it saved?', do: {rescue: Saved}}
    also: [{do: {aura: 3}}]
  - name: Medikit
    source: unique action
    text: A friend in its control range regains 2D3 wounds, unless Medic! saved it in this turning point.
    do: {select: friend, if: {wounded: true, not: {any: [{token: Saved}, {keyword: Patriarch}]}, control_range: true}, prefer: {injured: true}, do: {regain: 2D3}}
  - name: Final Defiance
    source: ability
    text: It may perform Explosives as it falls.
    when: incapacitated
  - name: Explosives
    source: unique action
    text: It places a marker, and the next time does 2D6 damage to all within 2" of that.
    when: action
  - name: Grenadier
    source: ability
    text: It never runs out of frag or krak grenades, and hits with them on 1 less.
    do: [{carry: Frag grenade}, {carry: Krak grenade}]
    also:
      - if: {weapon: [Frag grenade, Krak grenade]}
        do: {improve_hit: 1}
      - if: {weapon: grenade (equipment)}
        do: {forbid_weapon: it has grenades of its own}
  - name: Concealed Position
    source: weapon rule
    text: This profile is for its first Shoot action only.
    if: {token: has shot, weapon_rule: Concealed Position*}
    do: {forbid_weapon: it has shot before}
    also:
      - when: sequence ends
        if: {keyword: Sniper, role: shooting}
        do: {give: has shot, quietly: true}
  - name: Group Activation
    source: ability
    text: Another of its kind activates straight after it.
    when: activation ends
    if: {not: {token: following}}
    do: {select: friend, if: {itself: false, ready: true, any: [{keyword: Trooper, other: {keyword: Trooper}}, {keyword: Psychic Familiar, other: {keyword: Psychic Familiar}}]}, do: {activate_next: must}}
  - name: Resilient
    source: ability
    text: Normal Dmg of 3 or more does 1 less to it.
    do: {lessen_damage_from: 3, criticals: false}
  - name: Bodyguard
    source: ability
    text: Unquestioning Loyalty is free when it is the one to step in.
    when: picked
    who: friend
    if: {keyword: Leader, not: {side_token: Unquestioning Loyalty}, bearer: {itself: false, incapacitated: false, within: 3, visible: true}}
    may: true
    do: [{give: Unquestioning Loyalty, to: side, until: turning point}, {stand_in: bearer}]
  - name: Signal
    source: unique action
    text: Another visible friend within 6" has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false, keyword: Broodguard, support: 6, visible: true}, do: {change_apl: 1}}
  - name: Jam
    source: unique action
    text: A ready enemy waits until D6 others have activated.
    when: action
  - name: Small
    source: ability
    text: It has only its own weapons and no unique actions, falls back for 1 less AP, and is safe in cover.
    if: {action: Fall Back}
    do: {extra_ap: -1}
    also:
      - if: {action: unique}
        do: {forbid: it is too small}
      - if: {own_weapon: false}
        do: {forbid_weapon: it uses only its own weapons}
  - name: Elusive
    source: ability
    text: It moves through enemies, and performs mission actions in their control range.
    do: [{while_engaged: mission}, {pass_enemies: true}, {pass_bases: true}]
  - name: Spiritual Leader
    source: ability
    text: As a gambit, friends ignore Piercing, being injured or losses of APL while it stands.
    when: gambit
    do: {pick: blessing, from: [Ignore Piercing, Ignore injury, Ignore APL losses], until: turning point}
    also:
      - who: friend
        if: {picked: Ignore Piercing, bearer: {incapacitated: false}}
        do: {most_piercing: 0}
      - who: friend
        if: {picked: Ignore injury, bearer: {incapacitated: false}}
        do: {ignore_injury: [Move, Hit]}
      - who: friend
        if: {picked: Ignore APL losses, bearer: {incapacitated: false}}
        do: {ignore_apl_changes: losses}
  - name: Telepathic Overload
    psychic: true
    source: unique action
    text: A visible enemy has 1 less APL for its next activation.
    do: {select: enemy, if: {visible: true}, do: {change_apl: -1}}
  - name: Mental Onslaught
    psychic: true
    source: unique action
    text: A valid target takes 2 damage, or 4 within 6", and again for each D6 over its APL, up to 8.
    do:
      select: enemy
      if: {valid_target: true}
      prefer: {within: 6}
      do:
        if: {within: 6}
        do:
          - inflict: 4
          - {if: {incapacitated: false}, do: {roll: 1, do: {if: {result_over_apl: true}, do: {inflict: 4}}}}
        else:
          - inflict: 2
          - if: {incapacitated: false}
            do: {roll: 1, do: {if: {result_over_apl: true}, do: [{inflict: 2}, {add_tokens: Onslaught, until: action}]}}
          - if: {incapacitated: false, token: Onslaught}
            do: {roll: 1, do: {if: {result_over_apl: true}, do: [{inflict: 2}, {add_tokens: Onslaught, until: action}]}}
          - if: {incapacitated: false, tokens: {name: Onslaught, least: 2}}
            do: {roll: 1, do: {if: {result_over_apl: true}, do: {inflict: 2}}}
    worth: 0.5
  - name: Alpha Predator
    source: ability
    text: It ignores Piercing, and activates twice, with 4 AP and 9" of movement in all.
    when: [activated, defending]
  - name: Mind Control
    source: unique action
    text: If it wins a roll-off, an enemy within 2" performs one action for the team, once a battle.
    when: action
  - name: Into Shadow
    source: unique action
    text: It changes its order.
    do: {if: {order: conceal}, do: {change_order: engage}, else: {change_order: conceal}}
    advice: {order: engage, performed: Fight}
  - name: Monster
    source: ability
    text: It has only its own weapons and unique actions, and Light cover does not stop it being picked.
    if: {own_weapon: false}
    do: {forbid_weapon: it uses only its own weapons}
    also:
      - if: {action: unique, not: {action: [Into Shadow, Mind Control]}}
        do: {forbid: it is a monster}
  - name: Fist of the Patriarch
    source: ability
    text: Two Shoot or two Fight actions in an activation.
    do: {twice: [Shoot, Fight]}
  - name: Mastermind
    source: ability
    text: Once a battle each, it adds 1 to the roll for initiative, or re-rolls it after a turning point without.
    when: roll-off
    if: {not: {all: [{side_token: Mastermind added}, {any: [{side_token: Mastermind re-rolled}, {initiative: true}, {not: {from_turning_point: 2}}]}]}}
    may: true
    do:
      either:
        - name: Re-roll
          if: {from_turning_point: 2, initiative: false, not: {side_token: Mastermind re-rolled}}
          do: [{reroll_initiative: true}, {give: Mastermind re-rolled, to: side, quietly: true}]
        - name: Add 1
          if: {not: {side_token: Mastermind added}}
          do: [{add_to_initiative: 1}, {give: Mastermind added, to: side, quietly: true}]
    advice: {from_turning_point: 2, ahead: false}
  - name: Conspire
    source: unique action
    text: Once a turning point, the team gains 1 CP.
    limit: turning point
    do: {gain_cp: 1}
    worth: 0.3
  - name: Cult Devotion
    source: strategy ploy
    text: A friend that a fight fells may strike once more, if a D6 would hit.
    when: gambit
  - name: Embedded
    source: strategy ploy
    text: With a cover save from Heavy terrain, a friend retains one more.
    do: {tick: Embedded}
    advice: {from_turning_point: 2, cp: 2}
  - name: Pervasive
    source: strategy ploy
    text: One climb of each activation ignores its first 2".
    when: gambit
  - name: Uprising
    source: strategy ploy
    text: A friend that leaves Conceal gives its first target a Crossfire token before it rolls.
    when: leaves conceal
    if: {engaged: false}
    do: {give: Rising, until: activation, quietly: true}
    advice: {from_turning_point: 2, at_least: {count: 3, of: friend, if: {order: conceal}}}
    also:
      - when: before action
        if: {token: Rising, action: [Shoot, Fight], other: {allegiance: enemy}}
        do: [{remove: Rising}, {add_tokens: Crossfire, to: other}, {give: Crossed, to: other, until: action, quietly: true}]
  - name: Unquestioning Loyalty
    source: firefight ploy
    text: A visible Broodguard within 3" is attacked in place of a Leader.
    when: picked
    if: {keyword: Leader}
    do: {select: friend, if: {itself: false, keyword: Broodguard, not: {keyword: Leader}, within: 3, visible: true}, do: {stand_in: it}}
    advice: {wounds_left: 6}
  - name: Ruthless Coordination
    source: firefight ploy
    text: Cover and obscured may be judged from another friend, for the active one's next Shoot action.
    when: between actions
    do: {tick: Ruthless Coordination}
    until: activation
    advice: {cp: 99}
    also:
      - {when: after action, if: {action: Shoot, token: Ruthless Coordination}, do: {remove: Ruthless Coordination}}
  - name: Insidious
    source: firefight ploy
    text: Between activations, a friend that is no valid target Dashes for free.
    when: after activation
    who: any
    if: {from_turning_point: 2}
    do:
      select: friend
      if: {engaged: false, not: {enemy: {other: {valid_target: true}}}}
      do: [{give: Sneaking, until: action, quietly: true}, {free_action: Dash}, {remove: Sneaking}]
    advice: {cp: 99}
    also:
      - if: {token: Sneaking}
        do: {must_end: {not: {enemy: {other: {valid_target: true}}}}, because: it would be a valid target there}
  - name: Idolisation
    source: firefight ploy
    text: Within 6" of a Leader or the Iconward, a friend retains a fail as a normal success, or a normal as a critical.
    when: retaining
    if: {role: [shooting, fighting, retaliating], not: {keyword: Leader}, any: [{keyword: Iconward}, {friend: {keyword: [Leader, Iconward], within: 6}}]}
    do: {if: {fails: 1}, do: {ask: "Is a fail retained as a normal success?", do: {retain: fail as normal}, else: {retain: normal as critical}}, else: {retain: normal as critical}}
    advice: {fails: 1, cp: 2}
  - name: Covert Guises
    source: equipment
    text: As a first gambit, D3 of the team Reposition to wholly within 3" of the drop zone.
    when: selection
    if: {not: {any: [{from_turning_point: 2}, {side_token: Guises}]}}
    do: {roll: 1, do: [{add_tokens: Guises, to: side}, {if: {result: 3}, do: {add_tokens: Guises, to: side}}, {if: {result: 5}, do: {add_tokens: Guises, to: side}}]}
    also:
      - when: gambit
        if: {not: {from_turning_point: 2}}
        do:
          select_up_to: 3
          if: {side_token: Guises, keyword: Broodguard, in_drop_zone: true}
          do:
            - {add_tokens: Guises, amount: -1, to: side}
            - {free_action: Reposition, by_drop_zone: 3}
  - name: Cult Knives
    source: equipment
    text: The Broodguard have a cult knife.
    if: {keyword: Broodguard}
    do: {carry: Cult knife}
  - name: Cult Talisman
    source: equipment
    text: Once a turning point, a friend that is shot retains one normal save as a critical.
    when: retaining
    if: {role: shot, not: {keyword: Patriarch}}
    limit: turning point
    may: true
    do: {retain: normal as critical}
  - name: Lookout
    source: equipment
    text: As a gambit, an enemy that a friend sees gains a Crossfire token.
    when: gambit
    do: {select: enemy, if: {friend: {sees: true}}, prefer: {order: engage}, do: {add_tokens: Crossfire}}
