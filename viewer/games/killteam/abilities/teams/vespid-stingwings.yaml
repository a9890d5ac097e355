format: 1
keyword: Vespid Stingwing
rules:
  - {name: Fly, source: faction rule, applied_by: code, text: 'A move may set it up again within that distance, measured horizontally; a Charge gains none.'}
  - name: Neutron Charge
    source: faction rule
    text: Once it has moved or flown, its neutron weapons have Piercing 1 for the turning point.
    when: move ends
    do: {gain: Piercing 1}
    until: turning point
    while: {weapon: neutron}
  - name: Communion
    source: faction rule
    text: Points are spent to shoot or charge any but the closest enemy, on mission actions, or on a re-roll.
    applied_by: code

  - {name: Communion Helm, source: ability, applied_by: code, text: One Communion point is free in each of its activations.}
  - name: Commune
    source: ability
    text: One strategy ploy, picked before the battle, is free while it is in no enemy's control range.
    when: selection
    do: {pick: communed ploy, from: [Airborne Predators, Aerial Agility, Hardened Exoskeleton, Sting]}
    also:
      - {if: {picked: Airborne Predators, engaged: false}, do: {free_ploy: Airborne Predators}}
      - {if: {picked: Aerial Agility, engaged: false}, do: {free_ploy: Aerial Agility}}
      - {if: {picked: Hardened Exoskeleton, engaged: false}, do: {free_ploy: Hardened Exoskeleton}}
      - {if: {picked: Sting, engaged: false}, do: {free_ploy: Sting}}
  - name: Evasive Drone
    source: ability
    text: It only moves, fights and guides, counts 1 less APL at objectives, ignores Piercing, and is safe in cover on Conceal.
    applied_by: code  # for objectives; the referee has the rest
    do: {most_piercing: 0}
    also:
      - if: {not: {action: [Aerial Guidance, Charge, Dash, Fall Back, Fight, Reposition]}}
        do: {forbid: it is a drone}
  - name: Aerial Guidance
    source: unique action
    text: Until its next activation, other friends within 6" have Lethal 5+ and Saturate against enemies that it sees.
    do: {tick: Aerial Guidance}
    until: start of next activation
    advice: {friend: {ready: true, within: 6}}
    also:
      - who: friend
        if:
          role: shooting
          bearer: {token: Aerial Guidance, itself: false, engaged: false, other: {support: 6}}
          other: {allegiance: enemy, bearer: {sees: true}}
        do: {gain: [Lethal 5+, Saturate]}
  - {name: Neutron Fragment, source: weapon rule, applied_by: code, text: 'A target that survives its dice takes D3 damage at each activation, for each such shot.'}
  - {name: Ghost Rig, source: ability, applied_by: sight, text: On Conceal it can't be picked as a target from over 6".}
  - name: Camouflaged
    source: ability
    text: When it is the picked target, it ignores Piercing and its cover saves are critical.
    if: {picked_target: true}
    do: {most_piercing: 0}
  - {name: Neutron Bombardment, source: weapon rule, applied_by: code, text: A Neutron Fallout marker goes in the first target's control range.}
  - {name: Neutron Fallout, source: ability, applied_by: code, text: An enemy takes D3 damage once in an activation in which it is within 2" of a marker.}
  - {name: Skytorch Assault, source: unique action, applied_by: code, text: 'It flies 2" farther than a Reposition, then shoots with its skytorch.'}
  - name: Skytorch
    source: weapon rule
    text: In a Skytorch Assault only, it shoots all who were flown over and are not wholly under Vantage terrain.
    applied_by: code
    if: {weapon_rule: Skytorch*}
    do: {forbid_weapon: it is for Skytorch Assault}
  - {name: Warrior Instincts, source: ability, applied_by: code, text: Its blaster has Accurate 1 in a shot for which no Communion point is spent.}

  - name: Airborne Predators
    source: strategy ploy
    text: A friend that moves or flies has Balanced for the rest of its activation.
    when: move ends
    if: {activating: true}
    do: {gain: Balanced}
    until: activation
    advice: {any: [{from_turning_point: 2}, {picked: Airborne Predators}]}
  - name: Aerial Agility
    source: strategy ploy
    text: Against a shooter that has moved or is counteracting, each normal hit is ignored on a 5+, until one is.
    when: die suffered
    if:
      role: shot
      critical: false
      not: {token: Dodged}
      other: {any: [{counteracting: true}, {performed: [Reposition, Dash, Fall Back, Charge]}, {not: {moved_at_most: 0}}]}
    do: {roll: 5+, do: [{ignore_damage: true}, {give: Dodged, until: sequence, quietly: true}]}
    advice: {any: [{from_turning_point: 2, cp: 3}, {picked: Aerial Agility}]}
  - name: Hardened Exoskeleton
    source: strategy ploy
    text: In a fight, Normal Dmg of 4 or more does 1 less to friends other than the drone.
    if: {in_fight: true, not: {keyword: Drone}}
    do: {lessen_damage_from: 4, criticals: false}
    advice: {at_least: {count: 3, of: friend, if: {enemy: {within: 4}}}}
  - name: Sting
    source: strategy ploy
    text: Claws hit on 1 less, and have Lethal 5+ and Shock.
    if: {weapon: Claws}
    do: [{improve_hit: 1}, {gain: [Lethal 5+, Shock]}]
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 4}}}}

  - name: Vicious Venom
    source: firefight ploy
    text: A critical strike of a fighting friend, not the drone, does D3 more damage.
    when: die inflicts
    if: {role: fighting, critical_success: true, not: {keyword: Drone}}
    do: {extra_damage: D3}
    advice: {other: {wounds_left: 7, not: {wounds_left: 4}}}
  - name: Ocelli
    source: firefight ploy
    text: After flying, a friend shoots as if on Vantage terrain and 3" higher.
    when: between actions  # since it bears on who can be picked
    if: {activating: true, token: has flown, not: {any: [{performed: Shoot}, {keyword: Drone}]}}
    do: {tick: Ocelli}
    until: activation
    advice: {cp: 3, order: engage, not: {performed: Dash}, enemy: {order: engage, within: 8, valid_target: true}}
  - name: Neutron Overload
    source: firefight ploy
    text: After moving, a critical hit of a neutron weapon from within 4" does D3 more damage.
    when: die inflicts
    if:
      role: shooting
      critical_success: true
      weapon: neutron
      activating: true
      performed: [Reposition, Dash, Fall Back, Charge]
      within: 4
    do: {extra_damage: D3}
    advice: {other: {not: {wounds_left: 3}}}
  - name: Darting Flight
    source: firefight ploy
    text: A friend's Reposition goes D3" farther, and it can't Shoot or Fight in this turning point.
    applied_by: code
    also:
      - {if: {token: Darting Flight, action: [Shoot, Fight]}, do: {forbid: it has used Darting Flight}}

  - {name: Neurostimulant, source: equipment, applied_by: code, text: Communion points are the better of two D3.}
  - {name: Convergence Stimulant, source: equipment, applied_by: code, text: 'Once a turning point, a mission action or Pick Up Marker needs no Communion point.'}
  - name: Accelerant Stimulant
    source: equipment
    text: A Charge or a Dash goes 1" farther, but for the drone's.
    if: {action: [Charge, Dash], not: {keyword: Drone}}
    do: {farther: 1}
  - name: Aggression Stimulant
    source: equipment
    text: Friends other than the drone have Ceaseless when they fight.
    if: {role: fighting, not: {keyword: Drone}}
    do: {gain: Ceaseless}
