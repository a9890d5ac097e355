format: 1
keyword: Mandrake
rules:
  - name: Shadow Passage
    source: faction rule
    text: Once a turning point, a friend in shadow Repositions to any shadow where no enemy could pick it, and then can't shoot or fight.
    applied_by: code
  - name: Umbral Entities
    source: faction rule
    text: Friends ignore Piercing, and in shadow their Save is 1 better.
    do: {most_piercing: 0}
    also:
      - {if: {stands: in shadow}, do: {improve_save: 1}}
  - name: Within Shadow
    source: faction rule
    text: An operative is in shadow within 1" of Heavy terrain that is not lower than it, under Vantage terrain, or at a Shadow Portal.
    applied_by: another rule  # as the condition `stands`

  - name: Soulstrike
    source: weapon rule
    text: Defence dice succeed on the target's APL or less. A 1 is critical, and a 6 fails.
    applied_by: code
  - name: Harrowing Whispers
    source: ability
    text: A D6 above its APL puts off the activation of an enemy within 6".
    when: activated
    who: enemy
    if: {bearer: {within: 6}}
  - name: Oubliex
    source: ability
    text: Once it is readied, or kills with its huskblade, it ignores the damage of a die on a 5+, until that succeeds.
    when: ready step
    do: {give: Oubliex}
    also:
      - when: damage inflicted
        if: {weapon: Huskblade, other: {allegiance: enemy, incapacitated: true}}
        do: {give: Oubliex}
      - when: die suffered
        if: {token: Oubliex}
        may: true
        do: {roll: 5+, do: [{ignore_damage: true}, {remove: Oubliex}]}
  - name: Soul Harvest
    source: ability
    text: Its kills by blade or Part Collector give 1 point, or 2 for an APL of 3. One gives an activating friend 1 APL for the battle, or 2D3 wounds.
    when: [damage inflicted, incapacitates]
    if: {other: {allegiance: enemy, incapacitated: true}, any: [{weapon: Baleblade}, {action: Fall Back}]}
    do:
      - {add_tokens: Soul Harvest points, to: side}
      - {if: {not: {other: {apl_at_most: 2}}}, do: {add_tokens: Soul Harvest points, to: side}}
    also:
      - when: activated
        who: friend
        outlasts_bearer: true
        may: true
        do:
          - {add_tokens: Soul Harvest points, amount: -1, to: side}
          - {ask: 'Does it regain wounds, and not gain APL?', do: {regain: 2D3}, else: {give: Harvested}, advice: {injured: true}}
        advice: {any: [{injured: true}, {not: {token: Harvested}}]}
      - {who: friend, outlasts_bearer: true, if: {token: Harvested}, do: {apl: 1}}
  - name: Part Collector
    source: ability
    text: An enemy that Falls Back from its control range first takes 2D3 damage.
    when: before action
    who: enemy
    if: {action: Fall Back, bearer: {control_range: true}}
    may: true
    do:
      - inflict: 2D3
      - if: {incapacitated: true}
        do: {prevent: lost}
  - name: Balefire
    source: ability
    text: Friends shoot an enemy in balefire with Saturate and 1 more of both Dmg. Shots at a friend in balefire do 1 less, down to 1.
    who: friend
    if: {role: shooting, other: {allegiance: enemy, token: Balefire}}
    do: [{normal_damage: 1}, {critical_damage: 1}, {gain: Saturate}]
    also:
      - {when: die suffered, who: friend, if: {role: shot, token: Balefire}, do: {die_damage: -1, least: 1}}
  - name: Wreathe in Balefire
    source: unique action
    text: A visible operative is in balefire until its next activation.
    do:
      select: any
      if: {not: {token: Balefire}, visible: true}
      prefer: {allegiance: enemy}
      do: [{for_each: any, do: {remove: Balefire}}, {give: Balefire}]
    worth: 0.08
    also:
      - {when: [activated, incapacitated], do: {for_each: any, and_it: true, do: {remove: Balefire}}}
  - name: Haunting Focus
    source: ability
    text: As a gambit it picks an enemy, and may activate just before that one, to attack it.
    when: gambit
  - name: Pareidolic Projection
    source: unique action
    text: Until its next activation, an enemy that is a valid target or in shadow moves and hits as if injured.
    in_melee: true
    do:
      select: enemy
      if:
        other: {any: [{engaged: false}, {control_range: true, not: {at_least: {count: 2, of: enemy, if: {control_range: true}}}}]}
        any: [{stands: in shadow}, {valid_target: true}]
      prefer: {order: engage, ready: true}
      do: [{for_each: enemy, do: {remove: Projection}}, {give: Projection}]
    worth: 0.08
    also:
      - {who: enemy, if: {token: Projection}, do: {as_if_injured: true}}
      - {when: [activated, incapacitated], do: {for_each: enemy, do: {remove: Projection}}}
  - name: Shadow Portal
    source: ability
    text: Its Shadow Passage leaves two markers, between which every friend may pass.
    applied_by: code
  - name: Weave Darkness
    source: unique action
    text: It places a marker that is smoke until it places it again or falls.
    when: action
  - name: Shadow Warrior
    source: ability
    text: In shadow its blade has 1 more Critical Dmg.
    if: {weapon: Glimmersteel blade, stands: in shadow}
    do: {critical_damage: 1}

  - name: Blade in the Dark
    source: strategy ploy
    text: A friend may Charge on Conceal if it starts or ends in shadow.
    do: {on_conceal: charge}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
    also:
      - if: {action: Charge, order: conceal, not: {stands: in shadow}}
        do: {must_end: {stands: in shadow}, because: a Charge on Conceal must start or end in shadow}
  - name: Creeping Horror
    source: strategy ploy
    text: From turning point 2, after each enemy's activation, a friend on Conceal Dashes from shadow to shadow. Each does so once.
    when: gambit
    if: {from_turning_point: 2}
    do: {give: Creeping Horror, to: side, until: turning point, quietly: true}
    advice: {cp: 4}
    also:
      - when: after activation
        who: enemy
        may: true
        do:
          select: friend
          if: {order: conceal, not: {token: Has Crept}, engaged: false, stands: in shadow}
          do:
            - {give: Has Crept, until: turning point, quietly: true}
            - {give: Creeping, until: activation, quietly: true}
            - free_action: Dash
            - remove: Creeping
      - {if: {token: Creeping}, do: {must_end: {stands: in shadow}, because: it must end in shadow}}
  - name: Gloaming Shroud
    source: strategy ploy
    text: A friend in shadow retains one more defence die as a normal success.
    do: {tick: Gloaming Shroud}
    advice: {from_turning_point: 2}
  - name: Inescapable Nightmare
    source: strategy ploy
    text: A friend in shadow re-rolls one attack die.
    if: {stands: in shadow}
    do: {reroll_attack: one}
    advice: {from_turning_point: 2}

  - name: Nowhere to Hide
    source: firefight ploy
    text: The active friend moves through terrain, and its Charge gains no distance.
    when: between actions
  - name: Shadow's Bite
    source: firefight ploy
    text: A friend in shadow resolves the first die against an enemy that has charged.
    when: sequence begins
    if: {role: retaliating, other: {activating: true, performed: Charge}, stands: in shadow}
    do: {resolves_first: true}
    until: sequence
  - name: Soul Feast
    source: firefight ploy
    text: A friend regains the APL of an enemy within 6" in wounds, for each die that damaged it.
    when: sequence ends
    if: {role: [shooting, fighting, retaliating], wounded: true, within: 6}
  - name: Slither Out of Sight
    source: firefight ploy
    text: At the end of any activation, a friend in shadow takes Conceal.
    when: activation ends
    who: any
    do: {select: friend, if: {order: engage, stands: in shadow}, prefer: {ready: false}, do: {change_order: conceal}}
    advice: {allegiance: friend, order: engage, engaged: false, cp: 2, stands: in shadow}

  - name: Bone Darts
    source: equipment
    text: Once a turning point, a friend may throw a bone dart.
    if: {not: {side_token: Dart Thrown}}
    do: {carry: Bone dart}
    also:
      - {when: before action, if: {weapon: Bone dart}, do: {give: Dart Thrown, to: side, until: turning point, quietly: true}}
  - name: Chain Snare
    source: equipment
    text: A roll may stop a lone enemy from falling back from a friend, once a turning point.
    when: before action
    who: enemy
    if: {action: Fall Back, not: {side_token: Snare Used}}
    may: true
    do:
      select: friend
      if: {control_range: true, not: {at_least: {count: 2, of: enemy, if: {control_range: true}}}}
      do:
        if: {other: {more_wounds: true}}
        do: {roll: 4+, do: [{prevent: refunded, for_activation: true}, {give: Snare Used, to: side, until: turning point, quietly: true}]}
        else: {roll: 4+, twice: true, do: [{prevent: refunded, for_activation: true}, {give: Snare Used, to: side, until: turning point, quietly: true}]}
  - name: Shadow Glyph
    source: equipment
    text: Once a turning point, a friend that activates in shadow can't be picked on Conceal in cover from over 2", until its next activation.
    when: activated
    if: {stands: in shadow}
    limit: turning point
    may: true
    do: {tick: Shadow Glyph}
    until: start of next activation
    advice: {order: conceal}
  - name: Soul Gem
    source: equipment
    text: Once a turning point, a baleblast has Blast 1".
    when: before action
    if: {weapon: Baleblast}
    limit: turning point
    may: true
    do: {gain: Blast 1"}
    until: action
    advice: {other: {enemy: {within: 1}, not: {friend: {within: 1}}}}
