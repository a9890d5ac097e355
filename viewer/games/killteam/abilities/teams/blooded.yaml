format: 1
keyword: Blooded
rules:
  - name: Blooded
    source: faction rule
    text: Tokens earned by bloodshed give friends Accurate 1; with four given out, one friend's is a critical.
    when: gambit
    do:
      - if: {side_token: Unassigned}
        do:
          for_each: friend
          if: {not: {token: Blooded}}
          do: {ask: "Does it take a Blooded token?", do: [{add_tokens: Unassigned, to: side, amount: -1}, {give: Blooded}]}
      - if: {at_least: {count: 4, of: friend, if: {token: Blooded}}}
        do: {select: friend, if: {token: Blooded}, do: {give: Gaze of the Gods, until: turning point}}
    also:
      - when: ready step
        do: {add_tokens: Unassigned, to: side}
      - when: incapacitated
        who: enemy
        limit: turning point
        counted_as: First kill
        do: {add_tokens: Unassigned, to: side}
      - when: incapacitated
        if: {enemy: {within: 6}}
        limit: turning point
        counted_as: First loss
        do: {add_tokens: Unassigned, to: side}
      - if: {any: [{token: Blooded}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}]}
        do: {gain: Accurate 1}
      - when: retaining
        if: {role: [shooting, fighting, retaliating], all: [{any: [{token: Blooded}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}]}, {any: [{token: Gaze of the Gods}, {keyword: Lead with Strength, any: [{token: Blooded}, {wholly_in_territory: enemy}]}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}]}]}
        may: true
        do: {accurate_as_critical: true}
  - name: Blooded Icon
    source: ability
    text: Once a turning point, the token of a friend that falls within 6" is regained.
    when: incapacitated
    who: friend
    if: {token: Blooded, bearer: {within: 6}}
    limit: turning point
    do: {add_tokens: Unassigned, to: side}
  - name: Lead with Strength
    source: ability
    text: With a token, or wholly in enemy territory, it is under the Gaze of the Gods.
    applied_by: another rule
  - name: A Name Whispered in Blood
    source: ability
    text: As a first gambit it names an enemy, and shoots that one as if with a token and under the Gaze.
    when: gambit
    if: {not: {from_turning_point: 2}}
    do: {select: enemy, prefer: {keyword: Leader}, do: {give: Whispered}}
  - name: Grenadier
    source: ability
    text: It never runs out of frag or krak grenades, and hits with them on 1 less.
    do: [{carry: Frag grenade}, {carry: Krak grenade}]
    also:
      - if: {weapon: [Frag grenade, Krak grenade]}
        do: {improve_hit: 1}
      - if: {weapon: grenade (equipment)}
        do: {forbid_weapon: it has grenades of its own}
  - name: Explosive Demise
    source: ability
    text: As it falls, a 4+ on two dice (one in a fight) hurts all that it sees within 2".
    when: incapacitated
    do:
      - roll: 4+
        do: {give: Exploding}
        else: {if: {engaged: false}, do: {roll: 4+, do: {give: Exploding}}}
      - for_each: any
        if: {other: {token: Exploding}, within: 2, visible: true}
        do: {if: {other: {token: Diabolyk bomb used}}, do: {inflict: D3+2}, else: {inflict: D6+2}}
  - name: Group Activation
    source: ability
    text: Another of its kind activates straight after it.
    when: activation ends
    if: {not: {token: following}}
    do: {select: friend, if: {itself: false, ready: true, keyword: Trooper}, do: {activate_next: must}}
  - name: Shielding
    source: ability
    text: As it activates it may give up 2" of Move, to re-roll any defence dice until its next activation.
    when: activated
    may: true
    do: [{move: -2}, {reroll_defence: any}]
    until: start of next activation
    advice: {contests_objective: true}
  - name: Shield
    source: weapon rule
    text: Each of its blocks may stop two successes.
    if: {weapon_rule: Shield*}
    do: {double_block: each}
  - name: Camo Cloak
    source: ability
    text: With a cover save it retains one more.
    applied_by: sight
  - name: Avalanche of Muscle
    source: ability
    text: At the end of its Charge it does D3 damage to an enemy in its control range.
    when: move ends
    if: {action: Charge}
    may: true
    do: {select: enemy, if: {control_range: true}, do: {inflict: D3}}
  - name: Chem-enhanced
    source: ability
    text: It ignores losses of APL, and enemies' Shock and Stun.
    do: [{ignore_apl_changes: losses}, {against: {lose: [Shock, Stun]}}]
  - name: Brute
    source: ability
    text: On Conceal, Light cover does not stop it being picked as a target.
    applied_by: sight
  - name: Slow-witted
    source: ability
    text: Picking up a marker, or a mission action, costs it 1 more AP.
    if: {action: [Pick Up Marker, mission], not: {action: Operate Hatch}}
    do: {extra_ap: 1}
  - name: Wretched
    source: ability
    text: It may Charge on Conceal, and strikes once as a fight fells it.
    do: [{on_conceal: charge}, {last_strike: true}]
  - name: Stalk
    source: weapon rule
    text: It has Lethal 5+ with Light or Heavy terrain in its control range.
    if: {weapon_rule: Stalk*, by_terrain: true}
    do: {gain: Lethal 5+}
  - name: Gruelling Disciplinarian
    source: ability
    text: Being injured changes no stats of friends within 6", or of one that activated there.
    who: friend
    if: {bearer: {within: 6}}
    do: {ignore_injury: [Move, Hit]}
    also:
      - when: activated
        who: friend
        if: {bearer: {within: 6}}
        do: {ignore_injury: [Move, Hit]}
        until: activation
  - name: Enforce
    source: unique action
    text: Another visible friend within 3" performs a 1 AP action for free, and moves 2" at most.
    do:
      select: friend
      if: {itself: false, within: 3, visible: true}
      prefer: {order: engage}
      do: {any_action: true, most: 2, but: [Signal, Sacrilegious Actuation]}
  - name: Regular Dosage
    source: ability
    text: Another friend starts the battle Enraged or Fortified.
    when: selection
    if: {not: {from_turning_point: 1}}
    do: {give: Dose to give, to: side, quietly: true}
    outlasts_bearer: true
    also:
      - when: selection
        who: friend
        outlasts_bearer: true
        if: {side_token: Dose to give, not: {keyword: Regular Dosage}}
        do:
          ask: Does it take the Corpseman's stimm?
          advice: {keyword: [Ogryn, Butcher, Thug]}
          do:
            - {remove: Dose to give, to: side}
            - either: [{name: Fortified, do: {give: Fortified}}, {name: Enraged, do: {give: Enraged}}]
  - name: Stimms
    source: unique action
    text: A friend in its control range regains 2D3 wounds, or is Enraged or Fortified for the battle. Each is once for a friend.
    do:
      select: friend
      if: {not: {all: [{token: Enraged}, {token: Fortified}, {any: [{token: Rejuvenated}, {wounded: false}]}]}, control_range: true}
      do:
        either:
          - {name: Rejuvenated, if: {not: {token: Rejuvenated}}, do: [{regain: 2D3}, {give: Rejuvenated}]}
          - {name: Fortified, if: {not: {token: Fortified}}, do: {give: Fortified}}
          - {name: Enraged, if: {not: {token: Enraged}}, do: {give: Enraged}}
    also:
      - {who: friend, outlasts_bearer: true, if: {token: Enraged, weapon_type: melee}, do: {gain: Relentless}}
      - {who: friend, outlasts_bearer: true, if: {token: Fortified}, do: {lessen_damage_from: 3, 'on': 5+}}
  - name: Signal
    source: unique action
    text: Another visible friend within 6" has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false, not: {keyword: Ogryn}, support: 6, visible: true}, do: {change_apl: 1}}
  - name: Sacrilegious Actuation
    source: unique action
    text: If it has a Blooded token, the team gains another.
    if: {token: Blooded}
    do: {add_tokens: Unassigned, to: side}
  - name: Unholy Sustenance
    source: ability
    text: It regains D3 wounds when it fells an enemy in a fight.
    when: incapacitates
    if: {in_fight: true, other: {in_fight: true}}
    do: {regain: D3}
  - name: Blood Offering
    source: weapon rule
    text: Its first critical strike of a fight earns a Blooded token.
    when: die inflicts
    if: {weapon_rule: Blood Offering*, critical_success: true}
    limit: sequence
    do: {add_tokens: Unassigned, to: side}
  - name: Tough
    source: ability
    text: Normal Dmg of 3 or more does 1 less to it.
    do: {lessen_damage_from: 3, criticals: false}
  - name: Bitter Demise
    source: strategy ploy
    text: A falling friend rolls a D3, and on a 3, or with a token a 2, does that damage to an enemy within 2".
    when: incapacitated
    if: {enemy: {incapacitated: false, within: 2, visible: true}}
    do:
      roll: 3+
      do:
        if: {any: [{result: 5}, {token: Blooded}]}
        do: {select: enemy, if: {within: 2, visible: true}, do: {inflict: half result}}
    advice: {at_least: {count: 3, of: friend, if: {enemy: {within: 4}}}}
  - name: Glory Kill
    source: strategy ploy
    text: Against one visible enemy friends have Ceaseless, or with a token Relentless.
    do: {select: enemy, if: {friend: {sees: true}}, prefer: {order: engage}, do: {give: Glory, until: turning point}}
    advice: {from_turning_point: 2}
    also:
      - if: {other: {token: Glory}, not: {any: [{token: Blooded}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}]}}
        do: {gain: Ceaseless}
      - if: {other: {token: Glory}, any: [{token: Blooded}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}]}
        do: {gain: Relentless}
  - name: Malevolent Grit
    source: strategy ploy
    text: A friend with a token, or wholly in enemy territory, re-rolls one defence die.
    if: {any: [{token: Blooded}, {wholly_in_territory: enemy}]}
    do: {reroll_defence: one}
    advice: {from_turning_point: 2, cp: 2}
  - name: Reckless Aspirant
    source: strategy ploy
    text: Wholly in enemy territory, a friend attacks with Accurate 1, or with a token has Punishing.
    if: {role: [shooting, fighting], not: {any: [{token: Blooded}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}]}, wholly_in_territory: enemy}
    do: {gain: Accurate 1}
    advice: {at_least: {count: 3, of: friend, if: {territory: enemy}}}
    also:
      - if: {any: [{token: Blooded}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}], wholly_in_territory: enemy}
        do: {gain: Punishing}
  - name: Callous Disregard
    source: firefight ploy
    text: A friend shoots into a fight, and its failed dice hurt the friends in it.
    when: activated
  - name: Dark Favour
    source: firefight ploy
    text: A visible friend within 3" is attacked in place of one with a token.
    when: picked
    if: {token: Blooded}
    do: {select: friend, if: {itself: false, within: 3, visible: true}, do: {stand_in: it}}
    advice: {wounds_left: 6}
  - name: Moment of Repute
    source: firefight ploy
    text: A friend under the Gaze has 1 more APL for this activation.
    when: between actions
    if: {activating: true, any: [{token: Gaze of the Gods}, {keyword: Lead with Strength, any: [{token: Blooded}, {wholly_in_territory: enemy}]}, {role: shooting, keyword: Sharpshooter, other: {token: Whispered}}]}
    do: {change_apl: 1, this_activation: true}
    advice: {enemy: {within: 9}}
  - name: Reward Earned
    source: firefight ploy
    text: A token is gained when a friend with one fells an enemy within 2".
    when: incapacitates
    if: {token: Blooded, other: {allegiance: enemy}, within: 2}
    do: {add_tokens: Unassigned, to: side}
    advice: {cp: 3}
  - name: Chaos Sigil
    source: equipment
    text: Reward Earned is free.
    do: {free_ploy: Reward Earned}
  - name: Sinister Trophies
    source: equipment
    text: An enemy within 2" of a friend with a token can't re-roll 1s against it.
    when: dice rolled
    who: enemy
    if: {role: [shooting, fighting, retaliating], other: {allegiance: friend, token: Blooded}, within: 2}
    do: {spoil: 1}
  - name: Symbols of Bloody Worship
    source: equipment
    text: A friend that has hurt an enemy in its action regains 1 wound.
    when: damage inflicted
  - name: Wicked Blades
    source: equipment
    text: Bayonets and improvised blades have 1 more of both Dmg.
    if: {weapon: [Bayonet, Improvised blade]}
    do: [{normal_damage: 1}, {critical_damage: 1}]
