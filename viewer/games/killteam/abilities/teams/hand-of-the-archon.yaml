format: 1
keyword: Hand of the Archon
rules:
  - name: Power from Pain
    source: faction rule
    text: After its action, a friend gains 1 Pain for each enemy that became injured or fell, or 2 for one of 12 Wounds that fell. Pain pays for the next four rules.
    applied_by: code
  - name: Dark Animus
    source: faction rule
    text: For 1 Pain, the active friend has 1 more APL until its next activation starts.
    when: between actions
    if: {activating: true}
    limit: activation
    counted_as: Invigoration
    do: [{add_tokens: Pain, amount: -1}, {apl: 1}]
    until: start of next activation
  - name: Accelerated Rejuvenation
    source: faction rule
    text: For 1 Pain, the active friend regains D3+1 wounds.
    when: between actions
    if: {wounded: true}
    limit: activation
    counted_as: Invigoration
    do: [{add_tokens: Pain, amount: -1}, {regain: D3+1}]
    advice: {injured: true}
  - name: Vitalised Surge
    source: faction rule
    text: For 1 Pain, a friend Dashes for free once an enemy that it incapacitated is removed, whatever it has performed.
    when: after action
    who: any
    if: {any: [{token: Has Slain}, {friend: {token: Has Slain}}]}
    do:
      for_each: friend
      and_it: true
      if: {token: Has Slain}
      do:
        - remove: Has Slain
        - if: {token: Pain, engaged: false, not: {side_token: Invigoration used}}
          do:
            ask: Does it spend 1 Pain to Dash?
            advice: {tokens: {name: Pain, least: 2}}
            do:
              - {add_tokens: Pain, amount: -1}
              - {give: Invigoration used, to: side, until: activation, quietly: true}
              - {free_action: Dash, regardless: true}
    also:
      - {when: incapacitates, if: {other: {allegiance: enemy}}, do: {give: Has Slain, until: activation, quietly: true}}
  - name: Stimulated Senses
    source: faction rule
    text: For 1 Pain, once an activation, a friend re-rolls its attack or defence dice of one number.
    when: dice rolled
    limit: activation
    may: true
    do: [{add_tokens: Pain, amount: -1}, {reroll_attack: number}, {reroll_defence: number}]
    until: sequence
    advice: {fails: 2}
  - name: Rifles
    source: faction rule
    text: Splinter rifles have Accurate 1 in an activation with no Charge, Fall Back or Reposition yet.
    if: {weapon: Splinter rifle, activating: true, not: {performed: [Charge, Fall Back, Reposition]}}
    do: {gain: Accurate 1}

  - name: Cunning
    source: ability
    text: The team gains 1 CP if it passes at its first chance in the Gambit step.
    when: gambit
  - name: Torturous Vision
    source: ability
    text: Once in its activation, if it has no Pain as it shoots or fights, it gains 1.
    when: before action
    if: {activating: true, action: [Shoot, Fight], not: {any: [{token: Pain}, {action: Guard}]}}
    limit: activation
    may: true
    do: {add_tokens: Pain}
  - name: Sadistic Competition
    source: ability
    text: Once a turning point, when a friend gains Pain, an Agent with none gains 1.
    when: after action
    who: friend
    if: {token: Pain}
  - name: Brutal Display
    source: ability
    text: Once a turning point, its kill in control range bars an enemy within 6" from markers and missions.
    when: incapacitates
  - name: Crimson Duellist
    source: ability
    text: It may perform two Fight actions in its activation.
    do: {twice: Fight}
  - name: Tangle
    source: weapon rule
    text: Each of its blocks may block two successes.
    if: {weapon_rule: Tangle*}
    do: {double_block: each}
  - name: Torment Grenade
    source: unique action
    text: 'A visible enemy within 6", and all within 1" of it, may be poisoned: D3 damage now and at each activation.'
    do:
      select: enemy
      if: {within: 6, visible: true}
      do:
        for_each: any
        and_it: true
        if: {within: 1}
        do:
          if: {save_stat: 3+}
          do: {roll: 3+, do: [{inflict: D3}, {give: Poison}]}
          else: {roll: 2+, do: [{inflict: D3}, {give: Poison}]}
    worth: 0.35
    also:
      - {when: activated, who: any, outlasts_bearer: true, if: {token: Poison}, do: {inflict: D3}}
  - name: Stinger
    source: weapon rule
    text: An enemy that it incapacitates does D3 damage to all that it sees within 2", as does each that falls to this.
    when: sequence ends
    who: enemy
    if: {role: shot, weapon_rule: Stinger*, incapacitated: true, other: {allegiance: friend}}
    do: {give: Stung}
    also:
      - when: incapacitated
        who: any
        if: {token: Stung}
        do:
          for_each: any
          if: {within: 2, visible: true}
          do: [{inflict: D3}, {if: {incapacitated: true}, do: {give: Stung}}]
  - name: Combat Drugs
    source: ability
    text: The team picks one of three drugs for the battle.
    when: selection
    do: {pick: combat drug, from: [Painbringer, Adrenalight, Hypex]}

  - name: Painbringer
    source: faction rule
    text: With this drug, each die that does 3 or more damage does 1 less on a 6.
    if: {any: [{picked: Painbringer dose}, {picked: Painbringer, not: {token: dose}}]}
    do: {lessen_damage_from: 3, on: 6}
  - name: Adrenalight
    source: faction rule
    text: One friend with this drug gains 1 Pain in each Ready step.
    when: ready step
    do:
      select: friend
      if: {any: [{picked: Adrenalight dose}, {picked: Adrenalight, not: {token: dose}}]}
      do: {add_tokens: Pain}
  - name: Hypex
    source: faction rule
    text: With this drug, being injured does not change Move.
    if: {any: [{picked: Hypex dose}, {picked: Hypex, not: {token: dose}}]}
    do: {ignore_injury: Move}

  - name: Administer Drug
    source: unique action
    text: A visible friend within 3" regains 2D3 wounds, or changes its drug.
    do:
      select: friend
      if: {within: 3, visible: true}
      prefer: {wounded: true}
      do:
        ask: Does it regain wounds, and not change its drug?
        do: {regain: 2D3}
        else: {pick: dose, from: [Painbringer dose, Adrenalight dose, Hypex dose], to: it}
    advice: {any: [{wounded: true}, {friend: {wounded: true, within: 3}}]}
  - name: Insensible to Pain
    source: ability
    text: Each die that does 3 or more damage does 1 less to it.
    do: {lessen_damage_from: 3}
  - name: Flay
    source: weapon rule
    text: Its first critical strike in a fight gives 1 Pain to a friend within 6".
    when: die inflicts
    if: {weapon_rule: Flay*, critical_success: true}
    limit: sequence
    do: {select: friend, if: {within: 6}, prefer: {not: {token: Pain}}, do: {add_tokens: Pain}}
  - name: Omen
    source: ability
    text: One enemy must re-roll its sixes, or one other friend may re-roll its ones, all battle.
    when: selection
  - name: Merciless Hunter
    source: ability
    text: In an activation without Mark it may Shoot twice, once and only once with its razorwing.
    if: {not: {performed: Mark}}
    do: {twice: Shoot, one_with: Razorwing}
    also:
      - when: after action
        if: {activating: true, weapon: Razorwing}
        do: {forbid_weapon: its razorwing has flown in this activation}
        until: activation
        while: {weapon: Razorwing}
      - when: before action
        if: {activating: true, action: Shoot, performed: Shoot}
        do: {forbid: it has shot twice}
        until: activation
        while: {action: Mark}
  - name: Mark
    source: unique action
    text: For the turning point it has Seek Light at a visible enemy, which it does not find obscured.
    do: {select: enemy, if: {visible: true}, prefer: {order: conceal}, do: {give: Marked, until: turning point}}
    worth: 0.05
    also:
      - {who: enemy, if: {token: Marked}, do: {tick: Mark}}

  - name: Blade Artists
    source: strategy ploy
    text: Melee weapons have Rending.
    if: {weapon_type: melee}
    do: {gain: Rending}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
  - name: Denizens of Night
    source: strategy ploy
    text: A friend over 2" from enemies re-rolls one defence die if terrain intervenes or it is under Vantage terrain.
    when: gambit
  - name: From Darkness, Death
    source: strategy ploy
    text: An activating friend retains one normal success as a critical against an enemy that could not pick it.
    when: gambit
  - name: Merciless Sadists
    source: strategy ploy
    text: Friends have Balanced when they shoot or fight a wounded enemy.
    if: {role: [shooting, fighting], other: {allegiance: enemy, wounded: true}}
    do: {gain: Balanced}
    advice: {at_least: {count: 2, of: enemy, if: {wounded: true}}}

  - name: Cruel Deception
    source: firefight ploy
    text: The active friend's Fall Back costs 1 less AP.
    when: between actions
    if: {activating: true}
    do: {extra_ap: -1}
    until: activation
    while: {action: Fall Back}
    advice: {engaged: true, injured: true, cp: 2}
  - name: Devious Scheme
    source: firefight ploy
    text: A firefight ploy that the opponent has just paid for costs it 1 more CP next time.
    when: activation ends
    who: enemy
  - name: Heinous Arrogance
    source: firefight ploy
    text: The team skips one turn to activate.
    when: turn begins
    if: {friend: {ready: true}, enemy: {ready: true}}
    do: {skip_turn: true}
    advice: {cp: 4}
  - name: Prey on the Wounded
    source: firefight ploy
    text: A friend that shoots or fights a wounded enemy re-rolls any of its attack dice.
    when: dice rolled
    if: {role: [shooting, fighting], other: {allegiance: enemy, wounded: true}}
    do: {reroll_attack: any}
    until: sequence
    advice: {fails: 3}

  - name: Chain Snare
    source: equipment
    text: A roll may stop a lone enemy from falling back from a friend, once a turning point.
    when: before action
    who: enemy
    if: {action: Fall Back, not: {side_token: Chain Snare}}
    may: true
    do:
      select: friend
      if: {control_range: true, not: {at_least: {count: 2, of: enemy, if: {control_range: true}}}}
      prefer: {other: {more_wounds: false}}
      do:
        - roll: 4+
          do: {give: Snared, to: other, until: action}
          else: {if: {other: {more_wounds: false}}, do: {roll: 4+, do: {give: Snared, to: other, until: action}}}
        - if: {other: {token: Snared}}
          do: [{prevent: refunded, for_activation: true}, {give: Chain Snare, to: side, until: turning point}]
  - name: Wicked Blades
    source: equipment
    text: An array of blades has 1 more Atk.
    if: {weapon: Array of blades}
    do: {attacks: 1}
  - name: Toxin Coating
    source: equipment
    text: Twice a turning point, a friend has Lethal 5+ for a fight.
    when: sequence begins
    if: {role: [fighting, retaliating]}
    limit: turning point
    uses: 2
    may: true
    do: {gain: Lethal 5+}
    until: sequence
  - name: Refined Poison
    source: equipment
    text: Twice a turning point, a splinter weapon, shardcarbine or stinger pistol has 1 more Normal Dmg.
    when: before action
    if: {weapon: [Shardcarbine, Splinter cannon, Splinter pistol, Splinter rifle, Stinger pistol]}
    limit: turning point
    uses: 2
    may: true
    do: {normal_damage: 1}
    until: action
