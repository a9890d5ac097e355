format: 1
keyword: Farstalker Kinband
rules:
  - name: Farstalker
    source: faction rule
    text: Up to three unengaged friends change order in the Ready step, and one may in place of a counteraction.
    when: ready step
    do:
      select_up_to: 3
      if: {engaged: false}
      prefer: {order: engage}
      do: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}
    also:
      - when: turn begins
        if: {not: {friend: {ready: true}}}
        may: true
        do:
          select: friend
          if: {engaged: false}
          prefer: {order: engage}
          do: [{if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}, {skip_turn: true}]
        advice: {friend: {order: engage, engaged: false}, not: {friend: {order: engage, not: {token: has counteracted}}}}

  - name: Call the Kill
    source: ability
    text: Friends have Balanced against one enemy for the turning point, and against another whenever that one falls.
    when: gambit
    do: {select: enemy, prefer: {order: engage}, do: {give: Kill Mark, until: turning point}}
    also:
      - who: friend
        outlasts_bearer: true
        if: {other: {allegiance: enemy, token: Kill Mark}}
        do: {gain: Balanced}
      - when: incapacitated
        who: enemy
        outlasts_bearer: true
        if: {token: Kill Mark}
        may: true
        do: {select: enemy, prefer: {order: engage}, do: {give: Kill Mark, until: turning point}}
  - name: Victory Shriek
    source: ability
    text: When the marked enemy falls, a friend within 6" of it has Balanced for the battle.
    when: incapacitated
    who: enemy
    if: {token: Kill Mark}
    may: true
    do:
      select: friend
      if: {not: {token: Victory Shriek}, bearer: {within: 6}}
      do: {give: Victory Shriek}
    also:
      - {who: friend, outlasts_bearer: true, if: {token: Victory Shriek}, do: {gain: Balanced}}
  - name: Energise
    source: unique action
    text: Its bow has Lethal 5+ for its next shot in this turning point.
    do: {give: Energised, until: turning point}
    advice: {not: {any: [{performed: Shoot}, {token: Energised}]}}
    worth: 0.05
    also:
      - {if: {token: Energised, weapon: Accelerator bow}, do: {gain: Lethal 5+}}
      - {when: after action, if: {weapon: Accelerator bow}, do: {remove: Energised}}
  - name: Hardy
    source: ability
    text: Critical successes do Normal Dmg to it.
    do: {criticals_as_normal: true}
  - name: Cold-blooded
    source: ability
    text: It has Lethal 5+ against a wounded enemy, and Rending too against an injured one.
    if: {other: {allegiance: enemy, wounded: true}}
    do: {gain: Lethal 5+}
    also:
      - {if: {other: {allegiance: enemy, injured: true}}, do: {gain: Rending}}
  - name: Vicious Duellist
    source: ability
    text: An enemy in a fight with it takes 1 damage for each attack die that it discards as a fail.
    when: resolving
  - name: Savage Assault
    source: ability
    text: After its first Fight action in an activation, it may fight the same enemy again for free.
    when: after action
    if: {action: Fight, activating: true, not: {token: Has Fought}, other: {incapacitated: false}}
    do:
      - {give: Has Fought, until: activation, quietly: true}
      - {give: Savaged, to: other, until: activation}
      - {give: Assaulting, until: activation, quietly: true}
      - {free_action: Fight, again: true}
      - remove: Assaulting
    also:
      - if: {role: fighting, token: Assaulting, not: {other: {token: Savaged}}}
        do: {forbid_target: it fights the same enemy again}
  - name: Beast
    source: ability
    text: It only moves, fights, guards, gathers and handles markers, and uses only the weapons on its datacard.
    if:
      not:
        action: [Charge, Dash, Fall Back, Fight, Gather, Guard, Reposition, Pick Up Marker, Place Marker]
    do: {forbid: a beast can't do that}
    also:
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Bad-tempered
    source: ability
    text: It may draw an enemy's Fight action, and Charge for free at an enemy that charges a friend within 3".
    when: picked
    who: friend
    if: {action: Fight, bearer: {itself: false, incapacitated: false}, other: {allegiance: enemy, bearer: {control_range: true}}}
    may: true
    do: {stand_in: bearer}
    also:
      - when: after action
        who: enemy
        if: {action: Charge, friend: {control_range: true, bearer: {itself: false, within: 3, engaged: false}}}
        do:
          for_each: bearer
          if: {engaged: false, friend: {within: 3, enemy: {control_range: true, any: [{activating: true}, {counteracting: true}]}}}
          do:
            ask: Does it Charge that enemy?
            do: {free_action: Charge, against: other, engaging: true}
  - name: Gather
    source: unique action
    text: It makes a Dash or Reposition, and picks up or places a marker on the way.
    when: action
  - name: Concealed Position
    source: weapon rule
    text: This profile is for its first Shoot action only.
    if: {weapon_rule: Concealed Position*, token: Has Shot}
    do: {forbid_weapon: it is only for its first Shoot action}
    also:
      - {when: after action, if: {keyword: Long-Sight, weapon_type: ranged}, do: {give: Has Shot, quietly: true}}
  - name: Long-Sight
    source: unique action
    text: Until its next activation its rifle's targets can't be obscured, and its concealed and stationary profiles have Lethal 5+.
    do: {tick: Long-Sight}
    until: start of next activation
    advice: {not: {performed: Shoot}}
    worth: 0.05
    also:
      - if: {token: Long-Sight, weapon: [hunting rifle (concealed), hunting rifle (stationary)]}
        do: {gain: Lethal 5+}
  - name: Quick Draw
    source: ability
    text: Once a turning point, if it is ready, it shoots first at an enemy that shoots it.
    when: sequence begins
    if: {role: shot, ready: true}
  - name: Salvo
    source: weapon rule
    text: It shoots up to two valid targets.
    if: {weapon_rule: Salvo*}
    do: {second_target: true}
  - name: Stalker
    source: ability
    text: It may Charge on Conceal.
    do: {on_conceal: charge}
  - name: Stealth Attack
    source: unique action
    text: On Conceal by terrain, it Charges no farther than its Move and fights, with two strikes in a row.
    when: action
  - name: From the Eye Above
    source: unique action
    text: Another visible friend within 6" has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false, support: 6, visible: true}, do: {change_apl: 1}}
  - name: Marked for the Hunt
    source: unique action
    text: Until its next activation, friends have Seek Light at enemies with its marker in their control range.
    do: [{take_up: Pech'ra}, {place: Pech'ra, seen: true, stays: true, by: enemy}]
    worth: 0.05
    also:
      - {who: enemy, outlasts_bearer: true, if: {reaches_marker: Pech'ra}, do: {tick: Marked for the Hunt}}
      - {when: [activated, incapacitated], do: {take_up: Pech'ra}}
  - name: Ready for Anything
    source: ability
    text: Once a turning point, an active Warrior uses Meat, Piercing Shot or Toxin Shot without using it up.
    when: activated
    if: {equipment: Meat, wounded: true, engaged: false, not: {side_token: Readied}}
    may: true
    do: [{regain: D3+1}, {give: Readied, to: side, until: turning point}]
    also:
      - when: before action
        if:
          activating: true
          weapon: [Kroot rifle, Kroot scattergun]
          any: [{equipment: Piercing Shot}, {equipment: Toxin Shot}]
          not: {side_token: Readied}
        may: true
        do:
          - {give: Readied, to: side, until: turning point}
          - if: {all: [{equipment: Piercing Shot}, {equipment: Toxin Shot}]}
            do:
              ask: Piercing Shot, and not Toxin Shot?
              do: {give: Piercing Shot, until: action}
              else: {give: Toxin Shot, until: action}
            else:
              if: {equipment: Piercing Shot}
              do: {give: Piercing Shot, until: action}
              else: {give: Toxin Shot, until: action}

  - name: Bound
    source: strategy ploy
    text: In each activation, the first 2" of one climb are ignored.
    when: gambit
  - name: Cut-Throats
    source: strategy ploy
    text: Melee weapons have 1 more Atk, up to 5.
    if: {weapon_type: melee}
    do: {attacks: 1, most: 5}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 6}}}}
  - name: Prey
    source: strategy ploy
    text: Before any Charge, Fall Back or Reposition in its activation, a friend shoots with Severe and Balanced, or Ceaseless if it has Balanced.
    if:
      role: shooting
      activating: true
      weapon_rule: Balanced
      not: {performed: [Charge, Fall Back, Reposition]}
    do: {gain: Ceaseless}
    advice: {from_turning_point: 2}
    also:
      - if: {role: shooting, activating: true, not: {performed: [Charge, Fall Back, Reposition]}}
        do: {gain: [Balanced, Severe]}
  - name: Rogue
    source: strategy ploy
    text: Friends ignore Saturate, and in cover retain one more save, or one as a critical.
    do: {tick: Rogue}
    advice: {from_turning_point: 2, cp: 2}

  - name: Poach
    source: firefight ploy
    text: The active friend need only contest a marker to pick it up or perform a mission action at it.
    when: between actions
    if: {contests_objective: true}
  - name: Slip Away
    source: firefight ploy
    text: The active friend's Fall Back costs 1 less AP.
    when: between actions
    if: {activating: true}
    do: {extra_ap: -1}
    until: activation
    while: {action: Fall Back}
    advice: {engaged: true, injured: true, cp: 2}
  - name: Savage Ambush
    source: firefight ploy
    text: A ready friend with Light or Heavy terrain in its control range resolves the first die when it is fought.
    when: sequence begins
    if: {role: retaliating, ready: true, by_terrain: true}
    do: {resolves_first: true}
    until: sequence
  - name: Vengeance for the Kinband
    source: firefight ploy
    text: Friends have Relentless against an enemy that incapacitates one of them. One such enemy at a time.
    when: incapacitates
    who: enemy
    if:
      other: {allegiance: friend}
      not: {any: [{token: Vengeance}, {enemy: {token: Vengeance, incapacitated: false}}]}
    do: {give: Vengeance}
    advice: {wounds_stat: 10}
    also:
      - {if: {incapacitated: false, other: {allegiance: enemy, token: Vengeance}}, do: {gain: Relentless}}

  - name: Piercing Shot
    source: equipment
    text: Once a turning point, a Kroot rifle, scattergun or focused pistols have Piercing 1. Not with Toxin Shot.
    when: before action
    if:
      weapon: [Kroot rifle, Kroot scattergun, Dual Kroot pistols (focused)]
      not: {any: [{token: Piercing Shot}, {token: Toxin Shot}]}
    limit: turning point
    may: true
    do: {gain: Piercing 1}
    until: action
  - name: Toxin Shot
    source: equipment
    text: Once a turning point, a Kroot rifle, scattergun or focused pistols have Lethal 5+ and Stun. Not with Piercing Shot.
    when: before action
    if:
      weapon: [Kroot rifle, Kroot scattergun, Dual Kroot pistols (focused)]
      not: {any: [{token: Piercing Shot}, {token: Toxin Shot}]}
    limit: turning point
    may: true
    do: {gain: [Lethal 5+, Stun]}
    until: action
  - name: Meat
    source: equipment
    text: Once a turning point an unengaged friend, not a Hound, regains D3+1 wounds as it activates.
    when: activated
    if: {not: {keyword: Hound}, wounded: true, engaged: false}
    limit: turning point
    may: true
    do: {regain: D3+1}
  - name: Trophy
    source: equipment
    text: Once a battle an unengaged friend, not a Hound, has 1 more APL for this activation.
    when: between actions
    if: {activating: true, not: {keyword: Hound}, engaged: false}
    limit: battle
    do: {change_apl: 1, this_activation: true}
    advice: {from_turning_point: 2, order: engage}
