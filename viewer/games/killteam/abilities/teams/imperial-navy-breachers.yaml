format: 1
keyword: Imperial Navy Breacher
rules:
  - name: Breach and Clear
    source: faction rule
    text: Once a turning point, a visible ready friend within 3" may activate straight after this one.
    when: activated
    if: {not: {token: following}}
    limit: turning point
    may: true
    do:
      select: friend
      if: {itself: false, ready: true, within: 3, visible: true}
      do:
        - {give: Breaching, to: other, until: activation, quietly: true}
        - {give: Clearing, until: turning point, quietly: true}
        - activate_next: may
    advice: {from_turning_point: 2}
  - name: Void Armour
    source: faction rule
    text: Friends re-roll a defence die against Blast or Torrent, unless the weapon can sweep. Devastating harms them only as its target.
    do: {ignore_splash: true}
    also:
      - if:
          weapon_rule: [Blast, Torrent]
          not: {weapon: [sweeping, Autostubber (suppressive), Infernus heavy bolter]}
        do: {reroll_defence: one}

  - name: Command Breach
    source: ability
    text: Attack Order and Defence Order are free. Once in its activation it may move the marker, or change one order for the other.
    do: {free_ploy: [Attack Order, Defence Order]}
    also:
      - when: between actions
        if: {activating: true, any: [{side_token: Attack Order}, {side_token: Defence Order}]}
        limit: activation
        do:
          ask: Is the marker moved, and the order kept?
          do: [{take_up: Order}, {place: Order}]
          else:
            if: {side_token: Attack Order}
            do: [{remove: Attack Order, to: side}, {give: Defence Order, to: side, until: turning point}]
            else: [{remove: Defence Order, to: side}, {give: Attack Order, to: side, until: turning point}]
        advice: {not: {marker: {name: Order, within: 6}}}
  - name: Group Activation
    source: ability
    text: Another Armsman activates straight after it, except in Breach and Clear.
    when: activation ends
    if: {not: {any: [{token: following}, {token: Breaching}]}}
    do:
      select: friend
      if: {keyword: Armsman, ready: true, itself: false}
      do: [{remove: Clearing}, {activate_next: must}]
  - name: Emboldened
    source: ability
    text: In a turning point in which it has charged, each die that does 3 or more damage does 1 less on a 5+.
    when: before action
    if: {action: Charge}
    do: {lessen_damage_from: 3, on: 5+}
    until: turning point
  - name: Machine
    source: ability
    text: It only moves and performs its own action, never retaliates or assists, and counts 1 less for control. A C.A.T. Unit can't climb, or act while engaged or with no Surveyor.
    when: activated
  - name: Expendable
    source: ability
    text: It does not count for the kill op, or for surviving or being incapacitated.
    do: {expendable: true}
  - name: Spot
    source: unique action
    text: For the turning point, while it still sees an enemy, friends have Seek Light at it and do not find it obscured.
    do:
      select: enemy
      if: {visible: true}
      prefer: {order: conceal}
      do: [{for_each: enemy, do: {remove: Spotted}}, {give: Spotted, until: turning point}]
    also:
      - {who: enemy, if: {token: Spotted}, do: {tick: Spot}}
      - when: move ends
        who: any
        do:
          for_each: enemy
          and_it: true
          if: {token: Spotted, bearer: {sees: false}}
          do: {remove: Spotted}
  - name: Breachwall
    source: ability
    text: On Engage, it screens the one friend whose base touches its own.
    applied_by: sight
  - name: Disengage
    source: ability
    text: Its Fall Back costs 1 less AP.
    if: {action: Fall Back}
    do: {extra_ap: -1}
  - name: Shield
    source: weapon rule
    text: Each of its blocks may block two successes.
    if: {weapon_rule: Shield*}
    do: {double_block: each}
  - name: Boost
    source: unique action
    text: Once a battle, from turning point 2, it has 6" more Move for its activation.
    in_melee: true
    if: {from_turning_point: 2}
    limit: battle
    do: {move: 6}
    until: activation
    worth: 0.02
  - name: Grenadier
    source: ability
    text: It never runs out of frag, krak or stun grenades, and hits with the first two on 1 less. Void Armour re-rolls a second die for it.
    do: [{carry: Frag grenade}, {carry: Krak grenade}, {throws: Stun}]
    also:
      - {if: {weapon: [Frag grenade, Krak grenade]}, do: {improve_hit: 1}}
      - {if: {weapon: grenade (equipment)}, do: {forbid_weapon: it has grenades of its own}}
      - if:
          weapon_rule: [Blast, Torrent]
          not: {weapon: [sweeping, Autostubber (suppressive), Infernus heavy bolter]}
        do: {reroll_defence: one}
  - name: Breach Point
    source: unique action
    text: Thin parts of a terrain feature are Accessible within 1" of a marker that it places.
    when: action
  - name: Weld Shut
    source: unique action
    text: Others pay 1 more AP to open a closed hatchway in its control range.
    when: action
  - name: Remote Control
    source: unique action
    text: The C.A.T. Unit performs one action for free, and moves 3" at most.
    do:
      select: friend
      if: {keyword: C.A.T. Unit, engaged: false}
      do: {any_action: true, only: [Charge, Dash, Reposition, Spot], most: 3}
    worth: 0.03
  - name: Wayfind
    source: unique action
    text: Another friend, not a machine, that it or the C.A.T. Unit sees within 6" has 1 more APL for its next activation.
    do:
      select: friend
      if:
        itself: false
        not: {keyword: [C.A.T. Unit, Gheistskull]}
        any:
          - {support: 6, visible: true}
          - friend: {keyword: C.A.T. Unit, other: {support: 6, visible: true}}
      do: {change_apl: 1}
  - name: Interference Pulse
    source: unique action
    text: An enemy that the Gheistskull sees within 8" loses 1 APL on a 3+, or a 2+ if it is a valid target for it.
    do:
      select: enemy
      if: {friend: {keyword: Gheistskull, within: 8, sees: true}}
      do:
        if: {friend: {keyword: Gheistskull, other: {valid_target: true}}}
        do: {roll: 2+, do: {change_apl: -1}}
        else: {roll: 3+, do: {change_apl: -1}}
  - name: Detonate
    source: weapon rule
    text: Its target is always the Gheistskull, which is neither in cover nor obscured.
    when: activated
    if: {keyword: Void-Jammer}

  - name: Attack Order
    source: strategy ploy
    text: Friends within 3" of a marker have Ceaseless. Not with Defence Order.
    if: {not: {side_token: Defence Order}}
    do: {place: Order}
    advice: {from_turning_point: 2}
    also:
      - {if: {marker: {name: Order, within: 3}}, do: {gain: Ceaseless}}
  - name: Defence Order
    source: strategy ploy
    text: Friends within 3" of a marker re-roll the defence dice of one number. Not with Attack Order.
    if: {not: {side_token: Attack Order}}
    do: {place: Order}
    advice: {not: {from_turning_point: 2}, friend: {keyword: Command Breach}}
    also:
      - {if: {marker: {name: Order, within: 3}}, do: {reroll_defence: number}}
  - name: Brace for Counterattack
    source: strategy ploy
    text: A die that does 3 or more does 1 less to a friend in its territory, or with no Charge, Fall Back or Reposition in this turning point.
    if: {any: [{not: {token: Advanced}}, {territory: own}]}
    do: {lessen_damage_from: 3}
    advice: {from_turning_point: 2}
    also:
      - when: before action
        if: {action: [Charge, Fall Back, Reposition]}
        do: {give: Advanced, until: turning point, quietly: true}
  - name: Close Assault
    source: strategy ploy
    text: Within 3", Navis shotguns have 1 more of both Dmg, and of two failed attack dice one is discarded and the other is a normal success.
    if: {role: shooting, weapon: [Navis shotgun, Navis heavy shotgun], within: 3}
    do: [{normal_damage: 1}, {critical_damage: 1}]
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 8}}}}
    also:
      - when: retaining
        if: {role: [shooting, fighting], within: 3}
        do: {retain: fail as normal, discard: 1}

  - name: Blitz
    source: firefight ploy
    text: Against an enemy within 6", the turning point's first friend to attack has Accurate 1, and its first to activate has Severe.
    when: before action
    if:
      action: [Shoot, Fight]
      within: 6
      any: [{not: {side_token: Has Attacked}}, {token: First to Attack}, {token: First to Activate}]
    do: {give: Blitz, until: action}
    advice: {token: First to Activate, cp: 2}
    also:
      - when: before action
        if: {action: [Shoot, Fight], not: {any: [{action: Guard}, {side_token: Has Attacked}]}}
        do: [{give: First to Attack, until: turning point}, {give: Has Attacked, to: side, until: turning point, quietly: true}]
      - {when: activated, limit: turning point, do: {give: First to Activate, until: turning point, quietly: true}}
      - {if: {all: [{token: Blitz}, {token: First to Attack}]}, do: {gain: Accurate 1}}
      - {if: {all: [{token: Blitz}, {token: First to Activate}]}, do: {gain: Severe}}
  - name: Deck Hand
    source: firefight ploy
    text: The active friend passes one Accessible feature at no cost, and may operate a hatch for free, even while it moves.
    when: between actions
  - name: Lock It Down
    source: firefight ploy
    text: A friend counts 1 more APL at one objective marker, until this ploy is used again.
    when: activated
  - name: Overwhelm Target
    source: firefight ploy
    text: Either friend in Breach and Clear has 1 more APL for its activation.
    when: activated
    if: {any: [{token: Breaching}, {all: [{token: Clearing}, {token: following}]}]}
    do: {change_apl: 1, this_activation: true}
    advice: {order: engage}

  - name: Rebreathers
    source: equipment
    text: Friends ignore losses of APL, and enemies' Shock.
    do: [{ignore_apl_changes: losses}, {against: {lose: Shock}}]
  - name: Slugs
    source: equipment
    text: Three times a turning point, a Navis shotgun at long range has 1 better Hit and 1 more of both Dmg.
    when: before action
    if: {weapon: Navis shotgun (long range)}
    limit: turning point
    uses: 3
    may: true
    do: [{improve_hit: 1}, {normal_damage: 1}, {critical_damage: 1}]
    until: action
  - name: Combat Stimms
    source: equipment
    text: Being injured does not change Move.
    do: {ignore_injury: Move}
  - name: System Override Device
    source: equipment
    text: Once a turning point, the active friend's Operate Hatch costs 1 less AP.
    when: between actions
    limit: turning point
    do: {extra_ap: -1}
    until: activation
    while: {action: Operate Hatch}
    advice: {cp: 99}
