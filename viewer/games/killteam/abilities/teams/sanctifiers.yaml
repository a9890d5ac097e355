format: 1
keyword: Sanctifier
rules:
  - name: Ministorum Sermon
    source: faction rule
    text: A gambit names the Orator, who is the Confessor while it lives. Friends within 3" of it, or 6" of the Confessor, or that activate there, take 1 less from Dmg of 4 or more.
    when: gambit
    do:
      select: friend
      if: {any: [{keyword: Confessor}, {not: {friend: {keyword: Confessor}}}]}
      do: [{for_each: friend, do: {remove: Orator}}, {give: Orator}]
    also:
      - when: activated
        if:
          any:
            - token: Orator
            - friend: {token: Orator, any: [{within: 3}, {keyword: Confessor, within: 6}]}
        do: {give: Sermon, until: activation}
      - if:
          any:
            - token: Sermon
            - keyword: Holy relic
            - {keyword: Defend the Faith, controls_objective: true}
            - token: Orator
            - friend: {token: Orator, any: [{within: 3}, {keyword: Confessor, within: 6}]}
        do: {lessen_damage_from: 4}
  - name: Blaze
    source: faction rule
    text: Critical damage sets its target ablaze. That one takes D3 damage as it activates, then puts it out on a 3+ or for 1 APL.
    when: die inflicts
    if: {weapon_rule: Blaze*, critical_success: true}
    do: {give: Blaze, to: other}
    also:
      - when: activated
        who: any
        if: {token: Blaze}
        do:
          - inflict: D3
          - if: {incapacitated: false}
            do:
              ask: Does it roll to put the fire out, and not give up 1 APL?
              of_its_player: true
              do: {roll: 3+, do: {remove: Blaze}}
              else: [{change_apl: -1, this_activation: true}, {remove: Blaze}]

  - name: Lead the Procession
    source: ability
    text: From turning point 2, when it moves as the Orator, the friends in its Sermon may follow by up to 3".
    when: before action
    if: {from_turning_point: 2, token: Orator, action: [Charge, Fall Back, Reposition]}
  - name: Commanding Declamation
    source: ability
    text: A D6 above its APL stops the action of an enemy that it sees within 6". That can succeed once a battle.
    when: before action
    who: enemy
    if: {bearer: {within: 6}}
  - name: Cherub
    source: ability
    text: It is safe on Conceal in cover, counts 1 less at objective markers, and has no weapons or unique actions but its own.
    do: {objective_control: -1}
    also:
      - {if: {action: unique, not: {action: Incentivise}}, do: {forbid: its only unique action is Incentivise}}
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}
  - name: Fly
    source: ability
    text: It may fly its Move across, in place of a Charge, Fall Back or Reposition.
    do: {flies: [Charge, Fall Back, Reposition]}
  - name: Incentivise
    source: unique action
    text: Another visible friend within 2" has 1 more APL for its next activation. Not the Confessor, Assassin, Miraculist or Orator.
    do:
      select: friend
      if:
        itself: false
        not: {any: [{keyword: [Confessor, Death Cult Assassin, Miraculist]}, {token: Orator}]}
        support: 2
        visible: true
      do: {change_apl: 1}
  - name: Sanctification Rack
    source: ability
    text: It may throw Sanctification Orbs without the equipment or its limit.
    when: activated
  - name: Twin Torrent
    source: weapon rule
    text: It shoots up to two valid targets.
    if: {weapon_rule: Twin Torrent*}
    do: {second_target: true}
  - name: Bladed Stance
    source: ability
    text: In a fight it may block once before the usual order.
    when: first die
    do: {resolve_now: block}
  - name: Trained Assassin
    source: unique action
    text: It changes its order.
    do: {if: {order: engage}, do: {change_order: conceal}, else: {change_order: engage}}
    advice: {order: engage, performed: [Shoot, Fight]}
  - name: Schola Progenium Disciplinarian
    source: ability
    text: Being injured changes no stats of friends within 6".
    who: friend
    if: {injured: true, bearer: {within: 6}}
    do: {ignore_injury: [Move, Hit]}
  - name: Null Skull
    source: ability
    text: Enemies within 4" lose all gains of APL, and can't gain any.
    when: move ends
    who: enemy
    if: {bearer: {within: 4}}
  - name: Merciless Castigation
    source: ability
    text: After its first Fight action in an activation, it may fight the same enemy again for free.
    when: after action
    if: {action: Fight, activating: true, not: {token: Has Fought}, other: {incapacitated: false}}
    do:
      - {give: Has Fought, until: activation, quietly: true}
      - {give: Castigated, to: other, until: activation}
      - {give: Castigating, until: activation, quietly: true}
      - {free_action: Fight, again: true}
      - remove: Castigating
    also:
      - if: {role: fighting, token: Castigating, not: {other: {token: Castigated}}}
        do: {forbid_target: it fights the same enemy again}
  - name: Fanatical Retribution
    source: ability
    text: It strikes once more as it falls in a fight.
    do: {last_strike: true}
  - name: Miracle
    source: ability
    text: The first time that it would fall, it keeps 1 wound, the dice left are discarded, and it may Dash or Fall Back 3".
    when: incapacitated
  - name: Wreathed
    source: weapon rule
    text: It shoots all in the Blast round itself, even in control range, and is not harmed.
    applied_by: sight
  - name: Spread the Word of the God-Emperor
    source: ability
    text: It has Severe when it is over 6" from other friends.
    if: {not: {friend: {within: 6}}}
    do: {gain: Severe}
  - name: Holy relic
    source: ability
    text: It always has the Sermon.
    applied_by: another rule  # as a part of each rule that asks for the Sermon
  - name: Defend the Faith
    source: ability
    text: It has the Sermon while it controls an objective marker. Give it a Sermon token for that.
    applied_by: another rule  # as a part of each rule that asks for the Sermon
  - name: Cult Icon
    source: ability
    text: The team counts 1 more APL in all at each marker that it contests within 4".
    applied_by: code
  - name: Imperial Cult Devotion
    source: ability
    text: Once a turning point, a ready friend that falls within 6" and sight performs one action, but not Fight.
    when: incapacitated
    who: friend
    if: {ready: true, bearer: {within: 6}}
  - name: Conversion Field
    source: ability
    text: Friends within 6" have a Save that is 1 better against shots from over 6" away from it.
    who: friend
    if: {bearer: {within: 6}, other: {bearer: {not: {within: 6}}}}
    do: {improve_save: 1}
  - name: Medikit
    source: unique action
    text: A friend in its control range regains 2D3 wounds.
    do: {select: friend, if: {wounded: true, control_range: true}, do: {regain: 2D3}}

  - name: Fervent Brawl
    source: strategy ploy
    text: The melee weapons of friends with the Sermon have Ceaseless.
    if:
      weapon_type: melee
      any:
        - token: Sermon
        - keyword: Holy relic
        - {keyword: Defend the Faith, controls_objective: true}
        - token: Orator
        - friend: {token: Orator, any: [{within: 3}, {keyword: Confessor, within: 6}]}
    do: {gain: Ceaseless}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
  - name: Rally the Flock
    source: strategy ploy
    text: From turning point 2, friends with the Sermon Dash, or Fall Back 3", towards the Orator for free.
    when: gambit
    if: {from_turning_point: 2}
  - name: The Emperor Protects
    source: strategy ploy
    text: A friend with the Sermon re-rolls the defence dice of one number.
    if:
      any:
        - token: Sermon
        - keyword: Holy relic
        - {keyword: Defend the Faith, controls_objective: true}
        - token: Orator
        - friend: {token: Orator, any: [{within: 3}, {keyword: Confessor, within: 6}]}
    do: {reroll_defence: number}
    advice: {from_turning_point: 2}
  - name: Zealous Persecution
    source: strategy ploy
    text: A friend fights with Lethal 5+ after its Charge.
    if: {role: fighting, activating: true, performed: Charge}
    do: {gain: Lethal 5+}
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}

  - name: Ardent Eradication
    source: firefight ploy
    text: A friend re-rolls any attack dice against an enemy within 3" of the Orator, or 6" if that is the Confessor.
    when: dice rolled
    if:
      role: [shooting, fighting]
      other:
        allegiance: enemy
        friend: {token: Orator, any: [{within: 3}, {keyword: Confessor, within: 6}]}
    do: {reroll_attack: any}
    until: sequence
    advice: {fails: 3}
  - name: Redeemed Through Fire
    source: firefight ploy
    text: A falling friend with a Blaze weapon sets ablaze the enemies that it sees within 2".
    when: incapacitated
    if: {armed_with_rule: Blaze*}
    do: {for_each: enemy, if: {within: 2, visible: true}, do: {give: Blaze}}
  - name: Rosarius
    source: firefight ploy
    text: A friend ignores the Normal Dmg of one die.
    when: die suffered
    if: {critical: false}
    do: {ignore_damage: true}
    advice: {damage_at_least: 4}
  - name: Unwavering Devotion
    source: firefight ploy
    text: A visible friend within 3" is shot or fought in place of the Orator or the Miraculist.
    when: picked
    if: {any: [{token: Orator}, {keyword: Miraculist}]}
    do:
      select: friend
      if: {itself: false, not: {any: [{keyword: [Confessor, Miraculist]}, {token: Orator}]}, within: 3, visible: true}
      do: {stand_in: it}
    advice: {wounds_left: 7}

  - name: Sanctification Orbs
    source: equipment
    text: Once a turning point, a thrown orb douses enemies on a 3+. The next Blaze weapon has Seek at each.
    when: activated
  - name: Purity Seals
    source: equipment
    text: Once a turning point, when shooting or fighting, of two failed attack dice one is discarded and the other is a normal success.
    when: retaining
    if: {role: [shooting, fighting]}
    limit: turning point
    may: true
    do: {retain: fail as normal, discard: 1}
  - name: Ecclesiarchy Texts
    source: equipment
    text: In the Ready step the team gains 1 CP if 3D6 is less than the Orator's wounds.
    when: ready step
    if: {friend: {token: Orator}}
  - name: Imperial Cult Symbols
    source: equipment
    text: Once a turning point, one critical success of a shot at a friend with the Sermon becomes a normal one.
    when: defending
