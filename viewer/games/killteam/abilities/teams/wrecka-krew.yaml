format: 1
keyword: Wrecka Krew
rules:
  - name: Wrecka Rampage
    source: faction rule
    text: Each 6 that a friend retains in attack is a Wrecka point, up to 6. Up to two a roll each make a fail a normal success.
    applied_by: code
  - name: Tanked Up
    source: faction rule
    text: On Engage, a friend's first Charge, Shoot or Fight as it acts gives it 1 APL until its next activation starts. Not for a Bomb Squig.
    when: before action
    if:
      order: engage
      action: [Charge, Shoot, Fight]
      any: [{activating: true}, {counteracting: true}]
      not: {any: [{keyword: Bomb Squig}, {action: Guard}]}
    limit: activation
    do: {apl: 1}
    until: start of next activation

  - name: Wrecka Boss
    source: ability
    text: Each of its Shoot and Fight actions gains a Wrecka point.
    when: before action
    if: {action: [Shoot, Fight], not: {action: Guard}}
    do: {add_tokens: Wrecka points, to: side, most: 6}
  - name: Salvo
    source: weapon rule
    text: It shoots up to two valid targets, and then those in their Blast, each once.
    when: before action
    if: {weapon_rule: Salvo*}
  - name: Break Stuff
    source: unique action
    text: It removes equipment terrain in its control range, or makes the thin parts of other terrain Accessible.
    when: action
  - name: Reckless Temperament
    source: ability
    text: Normal Dmg of 4 or more does 1 less to it, and on Engage so does Critical Dmg.
    if: {order: engage}
    do: {lessen_damage_from: 4}
    also:
      - {if: {order: conceal}, do: {lessen_damage_from: 4, criticals: false}}
  - name: Detonate
    source: weapon rule
    text: Its first strike in the battle does D6+6 damage, or 2D6+6 if critical, to the enemy and all in its control range.
    when: sequence begins
    if: {role: [fighting, retaliating], weapon_rule: Detonate*}
  - name: Armoured Up
    source: ability
    text: Only sixes are critical against it.
    if: {other: {allegiance: enemy}}
    do: {against: {only_sixes: true}}
  - name: Smash
    source: weapon rule
    text: Each strike may push the enemy 1", and it follows.
    when: strikes
    if: {weapon_rule: Smash*}
  - name: Kompetitive Streak
    source: ability
    text: It gains a Wrecka point when it shoots an enemy that another friend has shot in this turning point.
    when: before action
    if: {action: Shoot}
  - name: Shokkwave
    source: ability
    text: Operatives in the reach of the Pulsa marker hit on 1 more and have 2" less Move. The reach shrinks by 1" in each Ready step.
    when: ready step
  - name: Pulsa
    source: weapon rule
    text: It places a marker, which reaches 1" and 1" more for each success, up to 4". All wholly within take D3 damage.
    when: before action
    if: {weapon_rule: Pulsa*}
  - name: Stoopid
    source: ability
    text: It never takes Conceal, only moves, shoots and fights, and uses only the weapons on its datacard.
    do: {only_order: engage}
    also:
      - {if: {not: {action: [Charge, Dash, Fight, Reposition, Shoot]}}, do: {forbid: 'it may only Charge, Dash, Fight, Reposition and Shoot'}}
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Boom!
    source: ability
    text: If it falls with its explosives unused, they go off on a 4+ from one or two D6.
    when: incapacitated
  - name: Expendable
    source: ability
    text: It does not count for the kill op, or for surviving or being incapacitated.
    do: {expendable: true}
  - name: Explosive
    source: weapon rule
    text: It shoots itself and all in the Blast, even in control range.
    applied_by: sight

  - name: Amped Up
    source: strategy ploy
    text: Each friend on Engage regains D3+1 wounds.
    do: {for_each: friend, if: {order: engage, wounded: true}, do: {regain: D3+1}}
    advice: {at_least: {count: 2, of: friend, if: {order: engage, wounded: true}}}
  - name: Destruction
    source: strategy ploy
    text: Ranged weapons have Saturate.
    if: {weapon_type: ranged}
    do: {gain: Saturate}
    advice: {from_turning_point: 2, cp: 2}
  - name: Tuff Gitz
    source: strategy ploy
    text: A friend on Engage re-rolls one defence die.
    if: {order: engage}
    do: {reroll_defence: one}
    advice: {from_turning_point: 2}
  - name: Waaagh!
    source: strategy ploy
    text: Melee weapons have Balanced.
    if: {weapon_type: melee}
    do: {gain: Balanced}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}

  - name: Demolition Job
    source: firefight ploy
    text: For the turning point, friends have a free Wrecka point against operatives within 3" of a marker left by a target.
    when: after action
    if: {action: [Shoot, Fight]}
  - name: Just a Scratch
    source: firefight ploy
    text: A friend, not a Bomb Squig, ignores the Normal Dmg of one die.
    when: die suffered
    if: {critical: false, not: {keyword: Bomb Squig}}
    do: {ignore_damage: true}
    advice: {damage_at_least: 4}
  - name: Kaboom!
    source: firefight ploy
    text: A weapon's Blast is 1" wider, and it has Severe against its primary target. Not with Drill Rokkits.
    when: before action
    if: {weapon_rule: Blast}
    do: [{give: Kaboom! target, to: other, until: action}, {tick: Kaboom!}]
    until: action
    advice: {cp: 2, other: {enemy: {within: 2}}}
    also:
      - if: {role: shooting, token: Kaboom!, any: [{other: {token: Kaboom! target}}, {itself: true}]}
        do: {gain: Severe}
  - name: Proppa Scrap
    source: firefight ploy
    text: The active Breaka Boy or Boss Nob may perform two Fight actions.
    when: between actions
    if: {activating: true, keyword: [Breaka Boy, Boss Nob]}
    do: {twice: Fight}
    until: activation
    advice: {performed: Fight, engaged: true}

  - name: Drill Rokkits
    source: equipment
    text: Once a turning point, a rokkit launcha has Piercing 1 in place of Blast.
    when: before action
    if: {weapon: rokkit launcha, not: {token: Kaboom!}}
    limit: turning point
    may: true
    do: [{lose: Blast}, {gain: Piercing 1}]
    until: action
    advice: {not: {other: {enemy: {within: 1}}}}
  - name: Extra Armour
    source: equipment
    text: Friends but Bomb Squigs have 1" less Move and a Save that is 1 better, which a portable barricade does not add to.
    when: activated
    if: {not: {keyword: Bomb Squig}}
  - name: Engine Oil
    source: equipment
    text: Once a turning point, being injured changes no stats of a friend, not a Bomb Squig, for its activation.
    when: activated
    if: {not: {keyword: Bomb Squig}, injured: true}
    limit: turning point
    may: true
    do: {ignore_injury: [Move, Hit]}
    until: activation
  - name: Glyphs
    source: equipment
    text: Waaagh! or Destruction, as is picked, is free the first time, and afterwards while the team has a Wrecka point.
    when: selection
    do: {pick: glyph, from: [Waaagh! glyph, Destruction glyph]}
    also:
      - who: side
        if:
          picked: Waaagh! glyph
          any: [{not: {side_token: Glyph Used}}, {tokens: {name: Wrecka points, least: 1, of: side}}]
        do: {free_ploy: Waaagh!}
      - who: side
        if:
          picked: Destruction glyph
          any: [{not: {side_token: Glyph Used}}, {tokens: {name: Wrecka points, least: 1, of: side}}]
        do: {free_ploy: Destruction}
      - when: turning point ends
        if:
          any:
            - {picked: Waaagh! glyph, side_token: Waaagh!}
            - {picked: Destruction glyph, side_token: Destruction}
        do: {give: Glyph Used, to: side, quietly: true}
