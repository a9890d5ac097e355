format: 1
keyword: Celestian Insidiant
rules:
  - name: Inspiration
    source: faction rule
    text: A friend that charges, or fells an enemy of 6 or more Wounds, is Inspiring, and its own weapons have Severe.
    if: {token: Inspiring, own_weapon: true}
    do: {gain: Severe}
    also:
      - when: before action
        if: {action: Charge}
        do: {give: Inspiring}
      - when: incapacitates
        if: {other: {allegiance: enemy, wounds_stat: 6}}
        do: {give: Inspiring}
  - name: Martyrdom
    source: faction rule
    text: As an Inspiring friend falls, another that sees it or is within 6" gains Ardour, Wrath, Restoration or Exigence.
    when: incapacitated
    if: {token: Inspiring}
    do:
      - if: {equipment: Vocifera Mortis, not: {side_token: Vocifera Mortis used}}
        do:
          ask: Use Vocifera Mortis, to reach any friend?
          advice: {not: {friend: {incapacitated: false, any: [{within: 6}, {sees: true}]}}}
          do: [{give: Vocifera Mortis used, to: side, quietly: true}, {give: Heard, quietly: true}]
      - select: friend
        if: {itself: false, any: [{other: {token: Heard}}, {within: 6}, {sees: true}]}
        do:
          either:
            - {name: Ardour, if: {not: {any: [{keyword: Superior}, {token: Ardour}]}}, do: {give: Ardour}}
            - {name: Restoration, do: {regain: D3+2}}
            - {name: Wrath, do: {give: Wrath}}
            - {name: Exigence (Dash), do: {free_action: Dash, closer: true}}
            - {name: Exigence (Charge), do: {free_action: Charge, most: 3, closer: true}}
  - name: Ardour
    source: faction rule
    text: This benediction adds 1 to APL for the battle. It is not for the Superior.
    if: {token: Ardour}
    do: {apl: 1}
  - name: Wrath
    source: faction rule
    text: With this benediction, the weapons on its datacard have Ceaseless for the battle.
    if: {token: Wrath, own_weapon: true}
    do: {gain: Ceaseless}
  - name: Restoration
    source: faction rule
    text: This benediction gives back D3+2 wounds.
    applied_by: another rule
  - name: Exigence
    source: faction rule
    text: This benediction is a Dash, or a Charge of 3", that ends closer to the martyr.
    applied_by: another rule
  - name: Weapons of the Witch Hunters
    source: faction rule
    text: Psychic weapons and actions can't harm friends, and fail within 3" of them.
    do: {ignore_psychic: true}
    also:
      - {who: any, if: {friend: {within: 3}}, do: {nullify: a Celestian Insidiant is within 3"}}
  - name: Anti-Psyker
    source: weapon rule
    text: It has Lethal 5+ against a Psyker.
    if: {weapon_rule: Anti-Psyker*, other: {keyword: Psyker}}
    do: {gain: Lethal 5+}
  - name: Shield
    source: weapon rule
    text: Each of its blocks may stop two successes.
    if: {weapon_rule: Shield*}
    do: {double_block: each}
  - name: Holy Example
    source: ability
    text: Once a turning point while it is Inspiring, a firefight ploy or a Command Re-roll for it is free.
    when: activated
    if: {token: Inspiring}
  - name: Spiritual Mentor
    source: unique action
    text: Once a turning point, a visible friend within 6" becomes Inspiring.
    limit: turning point
    do: {select: friend, if: {support: 6, visible: true}, prefer: {not: {token: Inspiring}}, do: {give: Inspiring}}
  - name: Holy Defender
    source: ability
    text: Once a turning point it is attacked in place of a visible friend within 2".
    when: picked
    who: friend
    if: {bearer: {itself: false, incapacitated: false, within: 2, sees: true}}
    limit: turning point
    may: true
    do: {stand_in: bearer}
    advice: {bearer: {injured: false}}
  - name: Virge of Admonition Icon Bearer
    source: ability
    text: It counts as 1 more APL at markers.
    do: {control: 1}
  - name: Null Field
    source: ability
    text: Enemies within its null range, 1" at first, move and hit as if injured.
    who: enemy
    if: {bearer: {any: [{within: 1}, {within: 2, tokens: {name: Null range gained, least: 1}}, {within: 3, tokens: {name: Null range gained, least: 2}}, {within: 4, tokens: {name: Null range gained, least: 3}}, {within: 5, tokens: {name: Null range gained, least: 4}}]}}
    do: {as_if_injured: true}
  - name: Nullifying Ritual
    source: unique action
    text: Once a turning point its null range grows by 1", up to 5".
    limit: turning point
    do: {add_tokens: Null range gained, most: 4}
  - name: Inspirational Pyre
    source: ability
    text: Once a turning point, when its flamer hurts an enemy that survives, a friend within 6" becomes Inspiring.
    when: damage inflicted
    if: {weapon: Hand flamer, other: {allegiance: enemy, incapacitated: false}}
    limit: turning point
    may: true
    do: {select: friend, if: {within: 6}, prefer: {not: {token: Inspiring}}, do: {give: Inspiring}}
  - name: Accusing Exorcist
    source: ability
    text: While it is Inspiring, Suspect & Eliminate is free on what it sees or has within 6".
    when: gambit
    if: {token: Inspiring}
  - name: Speak of Her Deeds
    source: unique action
    text: One near friend stops being Inspiring, and another gains Ardour, Wrath or Restoration.
    do:
      select: friend
      if: {token: Inspiring, support: 6, visible: true, friend: {bearer: {other: {support: 6, visible: true}}}}
      do:
        - remove: Inspiring
        - select: friend
          if: {itself: false, bearer: {other: {support: 6, visible: true}}}
          do:
            either:
              - {name: Ardour, if: {not: {any: [{keyword: Superior}, {token: Ardour}]}}, do: {give: Ardour}}
              - {name: Restoration, do: {regain: D3+2}}
              - {name: Wrath, do: {give: Wrath}}
  - name: Zealous Ultimatum
    source: ability
    text: Once a battle, an enemy within 8" chooses between more Atk for this one and less for itself.
    when: gambit
  - name: Bladed Stance
    source: ability
    text: It may block once before the first die of a fight.
    when: first die
    do: {resolve_now: block}
  - name: Simulacrum Nullificatus Icon Bearer
    source: ability
    text: Enemies have 1 less APL at a marker if one of those contesting it is within 3".
    who: enemy
    if: {bearer: {within: 3}}
    do: {total_control: -1}
  - name: Devotion
    source: ability
    text: If it ends its activation Inspiring and in control of a marker, a friend that sees it within 6" becomes Inspiring.
    when: activation ends
    if: {token: Inspiring, controls_marker: true}
    do: {select: friend, if: {within: 6, sees: true}, prefer: {not: {token: Inspiring}}, do: {give: Inspiring}}
  - name: Inspired Strikes
    source: ability
    text: While it is Inspiring, its own weapons have 1 more Critical Dmg.
    if: {token: Inspiring, own_weapon: true}
    do: {critical_damage: 1}
  - name: Suspect & Eliminate
    source: strategy ploy
    text: Friends attack with Punishing against one enemy and those near it, or those at one marker.
    when: gambit
  - name: Wrathful Determination
    source: strategy ploy
    text: A friend on Engage re-rolls one defence die.
    if: {order: engage}
    do: {reroll_defence: one}
    advice: {from_turning_point: 2}
  - name: Suffering & Sacrifice
    source: strategy ploy
    text: Wounded friends have Balanced.
    if: {wounded: true, other: {allegiance: enemy}}
    do: {gain: Balanced}
    advice: {at_least: {count: 3, of: friend, if: {wounded: true}}}
  - name: Holy Resilience
    source: strategy ploy
    text: In a fight, a die of 4 or more damage does 1 less to an Inspiring friend.
    if: {token: Inspiring, in_fight: true}
    do: {lessen_damage_from: 4}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 6}}}}
  - name: Glory to the Martyrs
    source: firefight ploy
    text: A friend that a fight fells strikes once more, and is Inspiring if that fells its enemy.
    when: incapacitated
    if: {in_fight: true}
  - name: Faith & Fury
    source: firefight ploy
    text: After a fighting friend's critical strike, each other enemy that it sees within 2" takes D3 damage.
    when: die inflicts
    if: {role: fighting, critical_success: true, at_least: {count: 2, of: enemy, if: {within: 2, visible: true}}}
    do: {give: Furious, until: sequence, quietly: true}
    also:
      - when: strikes
        if: {token: Furious}
        do:
          - remove: Furious
          - {for_each: enemy, any_order: true, if: {in_fight: false, within: 2, visible: true}, do: {inflict: D3}}
  - name: Unshakeable Pursuit
    source: firefight ploy
    text: A friend ignores changes to its Move for an activation, and has 1" more if it is Inspiring.
    when: between actions
  - name: Fervent Hate
    source: firefight ploy
    text: Against an enemy not of the Imperium a friend has Ceaseless, or against Chaos or a Psyker, Relentless.
    when: dice rolled
    if: {role: [shooting, fighting, retaliating], other: {allegiance: enemy, not: {keyword: Imperium}}}
    do: {give: Hating, until: sequence}
    advice: {fails: 2}
    also:
      - if: {token: Hating, other: {keyword: [Chaos, Psyker]}}
        do: {gain: Relentless}
      - if: {token: Hating, other: {not: {keyword: [Chaos, Psyker]}}}
        do: {gain: Ceaseless}
  - name: Psyk-Out Grenades
    source: equipment
    text: The team has two stun grenades, which also do damage.
    when: activated
  - name: Vocifera Mortis
    source: equipment
    text: Once a battle, Martyrdom reaches a friend anywhere.
    applied_by: another rule
  - name: Saintly Relics
    source: equipment
    text: 'A die''s damage is ignored on a 6, with two tries if Inspiring: once an action, and twice a battle.'
    when: die suffered
    if: {not: {any: [{side_token: Relic at work}, {tokens: {name: Relics spent, least: 2, of: side}}]}}
    may: true
    do:
      - roll: 6
        do: {give: Relic at work, to: side, until: action, quietly: true}
        else: {if: {token: Inspiring}, do: {roll: 6, do: {give: Relic at work, to: side, until: action, quietly: true}}}
      - if: {side_token: Relic at work}
        do: [{ignore_damage: true}, {add_tokens: Relics spent, to: side}]
    advice: {damage_at_least: 3}
  - name: Auto-Flagellator
    source: equipment
    text: As it activates, a friend may take half a D6 in damage, and on a 4+ be Inspiring.
    when: activated
    if: {not: {side_token: Flagellated}}
    may: true
    do:
      roll: 1
      do:
        - inflict: half result
        - {if: {result: 4}, do: [{give: Inspiring}, {give: Flagellated, to: side, until: turning point, quietly: true}]}
    advice: {wounded: false, order: engage, not: {token: Inspiring}}
