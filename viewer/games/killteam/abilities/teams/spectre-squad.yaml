format: 1
keyword: Spectre Squad
rules:
  - name: Elite Fieldcraft
    source: faction rule
    text: With 1 point a turning point, or 2 with the Vox-Operator, a ready friend interrupts an enemy on Engage to Shoot, Dash or Reposition.
    applied_by: code
  - name: Camo Cloaks
    source: faction rule
    text: In cover a friend retains one more save, or one as a critical.
    applied_by: sight

  - name: Issue Mission
    source: unique action
    text: For the turning point, a visible friend may use Elite Fieldcraft although it is expended.
    ap: 0
    do:
      select: friend
      if: {not: {any: [{keyword: Vox-Relay Beacon}, {token: Has Reacted}]}, visible: true}
      prefer: {ready: false}
      do: {give: Mission, until: turning point}
    worth: 0.03
  - name: Pre-Deploy
    source: ability
    text: It may be set up anywhere in the team's territory, over 2" from markers and equipment terrain.
    when: selection
  - name: Expendable
    source: ability
    text: It only Signals. It does not fight, counteract, contest, hinder anyone or count for kills.
    when: activated
  - name: Signal
    source: unique action
    text: 'Another friend has 1 more APL for its next activation: one within 6" of the beacon, or visible to the Vox-Operator.'
    do:
      select: friend
      if:
        itself: false
        any:
          - {other: {keyword: Vox-Relay Beacon}, within: 6}
          - {other: {keyword: Vox-Operator}, not: {keyword: Vox-Relay Beacon}, visible: true}
      do: {change_apl: 1}
  - name: Medic!
    source: ability
    text: Once a turning point it keeps a visible friend within 3" at 1 wound. Give that one a Saved token for the turning point.
    when: would be incapacitated
    who: friend
    if:
      engaged: false
      not: {keyword: Vox-Relay Beacon}
      bearer: {itself: false, incapacitated: false, not: {token: Medic!}, targeted: false, engaged: false, within: 3, sees: true}
    do:
      - {give: Medic!, to: bearer, until: turning point, quietly: true}
      - {ask: 'is it saved?', do: {rescue: Saved}}
    also: [{do: {aura: 3}}]
  - name: Medikit
    source: unique action
    text: For 0 AP, a friend in its control range, with no Saved token, regains 2D3 wounds.
    ap: 0
    do:
      select: friend
      if: {wounded: true, not: {any: [{token: Saved}, {keyword: Vox-Relay Beacon}]}, control_range: true}
      do: {regain: 2D3}
  - name: Grenadier
    source: ability
    text: It never runs out of frag, krak or smoke grenades, and hits with the first two on 1 less.
    do: [{carry: Frag grenade}, {carry: Krak grenade}, {throws: Smoke}]
    also:
      - {if: {weapon: [Frag grenade, Krak grenade]}, do: {improve_hit: 1}}
      - {if: {weapon: grenade (equipment)}, do: {forbid_weapon: it has grenades of its own}}
  - name: Melta Mine
    source: ability
    text: It carries a mine, and may Dash for free when it places it.
    applied_by: code
  - name: Proximity Mine
    source: ability
    text: The first other operative to reach the mine takes 2D6+3 damage, and stops.
    applied_by: code
  - name: Prepared Killzone
    source: ability
    text: The team also selects an Ammo Cache or a piece of equipment terrain.
    when: selection
  - name: Scout Terrain
    source: ability
    text: Once an activation, at terrain in its territory or within 3" of it, a friend climbs 2" for free or pays 1 less AP for a hatch.
    when: activated
  - name: Weapons Team
    source: ability
    text: If it activates by the Loader, its launcher is Heavy (Dash only).
    when: activated
  - name: Weapon Assist
    source: ability
    text: Another friend that shoots from its control range re-rolls one attack die.
    who: friend
    if: {role: shooting, bearer: {itself: false, control_range: true}}
    do: {reroll_attack: one}
  - name: Load Weapon
    source: unique action
    text: A friend in its control range, over 3" from enemies, shoots for free.
    when: action
  - name: Concealed Position
    source: weapon rule
    text: This profile is for its first Shoot action only.
    if: {weapon_rule: Concealed Position*, token: Has Shot}
    do: {forbid_weapon: it is only for its first Shoot action}
    also:
      - {when: after action, if: {keyword: Sharpshooter, weapon_type: ranged}, do: {give: Has Shot, quietly: true}}
  - name: Suppressive Fire
    source: ability
    text: On Engage, an enemy that it sees within 3" has 1 less Atk, unless another engages it or it has charged in this turning point.
    who: enemy
    if:
      bearer:
        order: engage
        not: {token: Has Charged}
        within: 3
        sees: true
        any:
          - engaged: false
          - {control_range: true, not: {at_least: {count: 2, of: enemy, if: {control_range: true}}}}
    do: {attacks: -1, least: 1}
    also:
      - {when: before action, if: {action: Charge}, do: {give: Has Charged, until: turning point, quietly: true}}
  - name: Cool-Headed
    source: ability
    text: Once a turning point, a Trooper uses Elite Fieldcraft for no point.
    applied_by: code

  - name: Sniper Overwatch
    source: equipment
    text: Once a turning point, a friend may shoot with the sniper overwatch.
    if: {not: {any: [{side_token: Overwatch Fired}, {keyword: Vox-Relay Beacon}]}}
    do: {carry: Sniper overwatch}
    also:
      - when: before action
        if: {weapon: Sniper overwatch}
        do: {give: Overwatch Fired, to: side, until: turning point, quietly: true}
  - name: Tvid-feed Triangulation
    source: equipment
    text: Once a turning point, a target is not obscured if another friend could pick it, or it is within 6" of the beacon.
    when: before action
    if: {weapon_type: ranged}
  - name: Starshell Flare
    source: equipment
    text: As a gambit a friend throws a stun grenade for free, until one has stunned an enemy.
    when: gambit
  - name: Advanced Camouflage
    source: equipment
    text: For 1 AP, a friend that no enemy sees within 3" can't be picked on Conceal in cover from over 2", until its next activation.
    when: action
    in_melee: true
    if: {not: {any: [{keyword: Vox-Relay Beacon}, {enemy: {within: 3, sees: true}}]}}
    do: {tick: Advanced Camouflage}
    until: start of next activation
    advice: {order: conceal}
    worth: 0.02
  - name: Disappear
    source: strategy ploy
    text: A friend Repositions for free, no nearer to enemies or their drop zone, and not again in this turning point.
    applied_by: code
  - name: Hidden Engagement
    source: strategy ploy
    text: A friend that shoots has Balanced if it is in cover from its target.
    when: gambit
  - name: Ambushing Volley
    source: strategy ploy
    text: A friend that was no valid target as it activated, over 3" from enemies, has Devastating 1 on its guns, but for suppressive fire.
    when: gambit
  - name: Patience
    source: strategy ploy
    text: The team skips one activation, after the opponent's first, or its last friend to activate has Relentless for one action.
    when: gambit
  - name: Dodge
    source: firefight ploy
    text: A friend's Fall Back costs 1 less AP in this activation.
    when: between actions
    if: {activating: true}
    do: {extra_ap: -1}
    until: activation
    while: {action: Fall Back}
    advice: {engaged: true, not: {performed: [Charge, Reposition]}}
  - name: Silent Killers
    source: firefight ploy
    text: A friend on Conceal that is no valid target may Charge. Its first strike may do 3 more damage, and is then its only success.
    when: between actions
    if: {order: conceal, enemy: {within: 9}}
  - name: Sharp Reactions
    source: firefight ploy
    text: A friend within 8" may use Elite Fieldcraft on an enemy that is on Conceal.
    applied_by: code
  - name: Prepared Defence
    source: firefight ploy
    text: A friend that retaliates while ready or on Conceal blocks first, or blocks two successes with one. Not in an activation that was interrupted.
    when: first die
    if: {role: retaliating, any: [{order: conceal}, {ready: true}]}
