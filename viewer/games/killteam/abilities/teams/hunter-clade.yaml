format: 1
keyword: Hunter Clade
rules:
  - name: Doctrina Imperatives
    source: faction rule
    text: As a gambit the team takes an imperative for the turning point. Once a battle it may ignore the drawback of its primary one.
    when: selection
    do:
      pick: primary mode
      from: [Primary Protector, Primary Conqueror, Primary Bulwark, Primary Aggressor, Primary Neutral]
    also:
      - when: gambit
        do:
          - pick: imperative
            from: [Protector Imperative, Conqueror Imperative, Bulwark Imperative, Aggressor Imperative, Neutral Imperative]
            until: turning point
          - if:
              not: {side_token: Primary Mode used}
              any:
                - all: [{picked: Primary Protector}, {picked: Protector Imperative}]
                - all: [{picked: Primary Conqueror}, {picked: Conqueror Imperative}]
                - all: [{picked: Primary Bulwark}, {picked: Bulwark Imperative}]
                - all: [{picked: Primary Aggressor}, {picked: Aggressor Imperative}]
            do:
              ask: Is its Deprecation ignored?
              advice: {from_turning_point: 2}
              do: [{give: Primary Mode used, to: side, quietly: true}, {give: No Deprecation, to: side, until: turning point}]
  - name: Conqueror Imperative
    source: faction rule
    text: Melee weapons have Ceaseless. Ranged ones hit on 1 more, unless injury does that.
    if:
      weapon_type: melee
      any: [{picked: Conqueror}, {picked: Conqueror Imperative, not: {token: override for now}}]
    do: {gain: Ceaseless}
    also:
      - if:
          weapon_type: ranged
          any: [{picked: Conqueror}, {picked: Conqueror Imperative, not: {token: override for now}}]
          not: {any: [{injury_changes: Hit}, {side_token: No Deprecation, picked: Primary Conqueror}]}
        do: {improve_hit: -1}
  - name: Protector Imperative
    source: faction rule
    text: Ranged weapons have Ceaseless. Melee ones hit on 1 more, unless injury does that.
    if:
      weapon_type: ranged
      any: [{picked: Protector}, {picked: Protector Imperative, not: {token: override for now}}]
    do: {gain: Ceaseless}
    also:
      - if:
          weapon_type: melee
          any: [{picked: Protector}, {picked: Protector Imperative, not: {token: override for now}}]
          not: {any: [{injury_changes: Hit}, {side_token: No Deprecation, picked: Primary Protector}]}
        do: {improve_hit: -1}
  - name: Bulwark Imperative
    source: faction rule
    text: Normal Dmg of 3 or more does 1 less. Move is 1" less.
    if:
      any: [{picked: Bulwark}, {picked: Bulwark Imperative, not: {token: override for now}}]
    do: {lessen_damage_from: 3, criticals: false}
    also:
      - if:
          any: [{picked: Bulwark}, {picked: Bulwark Imperative, not: {token: override for now}}]
          not: {side_token: No Deprecation, picked: Primary Bulwark}
        do: {move: -1}
  - name: Aggressor Imperative
    source: faction rule
    text: Move is 1" more. Save is 1 worse.
    if:
      any: [{picked: Aggressor}, {picked: Aggressor Imperative, not: {token: override for now}}]
    do: {move: 1}
    also:
      - if:
          any: [{picked: Aggressor}, {picked: Aggressor Imperative, not: {token: override for now}}]
          not: {side_token: No Deprecation, picked: Primary Aggressor}
        do: {improve_save: -1}
  - name: Neutral Imperative
    source: option
    text: It has no effect.
    applied_by: code  # there is nothing to apply

  - name: Wasteland Stalker
    source: ability
    text: In cover it retains one more save, or one as a critical.
    applied_by: sight
  - name: Canticle of Destruction
    source: ability
    text: The first critical strike of a Ruststalker that fights within 3" does 1 more damage.
    when: die inflicts
    who: friend
    if: {keyword: Ruststalker, role: fighting, critical_success: true, bearer: {within: 3}}
    limit: sequence
    do: {die_damage: 1}
  - name: Canticle of Shroudpsalm
    source: ability
    text: Infiltrators within 3" can't be picked on Conceal in cover from over 2".
    applied_by: sight
  - name: Canticle of Elimination
    source: ability
    text: The ranged weapons of Rangers within 3" have Punishing.
    who: friend
    if: {keyword: Ranger, weapon_type: ranged, bearer: {within: 3}}
    do: {gain: Punishing}
  - name: Canticle of the Glow
    source: ability
    text: An enemy within 3" that suffers Rad-Saturation has 1 less Atk.
    who: enemy
    if: {bearer: {within: 3}, friend: {keyword: Vanguard, within: 2}}
    do: {attacks: -1}
  - name: Control Protocol
    source: ability
    text: Command Override is free for a friend that it sees.
    who: friend
    if: {bearer: {sees: true}}
    do: {free_ploy: Command Override}
  - name: Targeting Protocol
    source: ability
    text: Its own ranged weapons have Lethal 5+ if it has not moved in this activation, or in a counteraction.
    if: {role: shooting, own_weapon: true, any: [{moved_at_most: 0}, {counteracting: true}]}
    do: {gain: Lethal 5+}
  - name: Rad-Saturation
    source: ability
    text: An enemy within 2" of a Vanguard hits on 1 more, unless injury does that.
    who: enemy
    if: {not: {injury_changes: Hit}, bearer: {within: 2}}
    do: {improve_hit: -1}
  - name: Signal
    source: unique action
    text: Another visible friend within 6" has 1 more APL for its next activation.
    do: {select: friend, if: {itself: false, support: 6, visible: true}, do: {change_apl: 1}}
  - name: Spot
    source: unique action
    text: For the turning point, friends within 3" of it have Seek Light at a visible enemy, which they do not find obscured.
    do: {select: enemy, if: {visible: true}, prefer: {order: conceal}, do: {give: Spotted, until: turning point}}
    worth: 0.05
    also:
      - {who: enemy, if: {token: Spotted}, do: {tick: Spot}}
      - who: friend  # as far as a Comms Device takes it
        if: {role: shooting, other: {allegiance: enemy, token: Spotted}, bearer: {other: {support: 3}}}
        do: [{gain: Seek Light}, {unobscured: true}]

  - name: Accelerant Agents
    source: strategy ploy
    text: A Ruststalker may Fight twice in its activation, and the first is free.
    if: {keyword: Ruststalker}
    do: {twice: Fight}
    advice: {friend: {keyword: Ruststalker, enemy: {within: 8}}}
    also:
      - if: {keyword: Ruststalker, activating: true, action: Fight, not: {performed: Fight}}
        do: {extra_ap: -9}
  - name: Debilitating Irradiation
    source: strategy ploy
    text: An enemy that suffers Rad-Saturation has 1 less Normal Dmg, down to 3, against a Vanguard.
    when: die suffered
    if:
      keyword: Vanguard
      critical: false
      damage_at_least: 4
      other: {allegiance: enemy, friend: {keyword: Vanguard, within: 2}}
    do: {die_damage: -1}
    advice: {friend: {keyword: Vanguard, enemy: {within: 4}}}
  - name: Neurostatic Interference
    source: strategy ploy
    text: Enemies within 6" of an Infiltrator can't re-roll attack dice.
    who: enemy
    if: {friend: {keyword: Infiltrator, within: 6}}
    do: {no_rerolls: true}
    advice: {friend: {keyword: Infiltrator, enemy: {within: 6}}}
  - name: Scouting Protocol
    source: strategy ploy
    text: From turning point 2, Rangers on Conceal and over 6" from enemies may Dash for free.
    if: {from_turning_point: 2}
    do:
      for_each: friend
      any_order: true
      if: {keyword: Ranger, order: conceal, not: {enemy: {within: 6}}}
      do: {free_action: Dash}
    advice: {cp: 3}

  - name: Control Edict
    source: firefight ploy
    text: The Leader and a ready friend that it sees within 3" activate one after the other. They are not both Sicarians.
    when: activated
    if: {not: {token: following}}
    do:
      select: friend
      if:
        itself: false
        ready: true
        within: 3
        not: {keyword: Sicarian, other: {keyword: Sicarian}}
        any: [{keyword: Leader, sees: true}, {other: {keyword: Leader}, visible: true}]
      do: {activate_next: may}
    advice: {cp: 3, order: engage}
  - name: Command Override
    source: firefight ploy
    text: An activating friend has an imperative of its own for the turning point.
    when: activated
    do: {pick: override, from: [Protector, Conqueror, Bulwark, Aggressor, Neutral], to: it, until: turning point}
    advice: {cp: 5}
  - name: Omnissiah's Imperative
    source: firefight ploy
    text: For the turning point, a friend has one more rule, which its imperative decides.
    when: [between actions, defending]
  - name: Scrap Code Overload
    source: firefight ploy
    text: Until an Infiltrator next activates, enemies within 3" of it count 1 less in all for the control of markers.
    when: activated
    if: {keyword: Infiltrator}

  - name: Rad Bombardment
    source: equipment
    text: Once a battle, from turning point 2, enemies at an objective marker or in their drop zone lose 1 APL on a 4+.
    when: gambit
    if: {from_turning_point: 2}
  - name: Redundancy Systems
    source: equipment
    text: Once a turning point an unengaged friend regains D3+2 wounds as it activates.
    when: activated
    if: {wounded: true, engaged: false}
    limit: turning point
    may: true
    do: {regain: D3+2}
  - name: Refractor Field
    source: equipment
    text: Once a turning point, Piercing against a friend is 1 less.
    when: defending
    if: {weapon_rule: [Piercing, Piercing Crits]}
    limit: turning point
    may: true
    do: {worsen_piercing: 1}
    until: sequence
  - name: Extremis Mind-Link
    source: equipment
    text: Once a battle Control Edict is free, and its two operatives activate together.
    when: activated
    if: {keyword: Leader}
