format: 1
keyword: Legionary
rules:
  - name: Astartes
    source: faction rule
    text: Two Shoot or two Fight actions in an activation, and it counteracts on either order.
    do: {on_conceal: counteract}
    also:
      - if: {not: {token: Mutability and Change}}
        do: {twice: [Shoot, Fight], one_with: [Bolt pistol, Boltgun]}
  - name: Marks of Chaos
    source: faction rule
    text: Each operative picks a mark for the battle. A Balefire Acolyte can't take Khorne.
    when: selection
    who: friend
    if: {keyword: Balefire Acolyte}
    do: {pick: mark, from: [Tzeentch, Nurgle, Slaanesh, Undivided], to: it}
    also:  # these differ only in the mark that is suggested
      - when: selection
        who: friend
        if: {keyword: [Gunner, Heavy Gunner]}
        do: {pick: mark, from: [Tzeentch, Khorne, Nurgle, Slaanesh, Undivided], to: it}
      - when: selection
        who: friend
        if: {keyword: [Butcher, Chosen]}
        do: {pick: mark, from: [Khorne, Nurgle, Slaanesh, Tzeentch, Undivided], to: it}
      - when: selection
        who: friend
        if: {keyword: Shrivetalon}
        do: {pick: mark, from: [Slaanesh, Khorne, Nurgle, Tzeentch, Undivided], to: it}
      - when: selection
        who: friend
        do: {pick: mark, from: [Nurgle, Khorne, Slaanesh, Tzeentch, Undivided], to: it}
  - name: Khorne
    source: option
    text: Melee weapons have Severe.
    if: {weapon_type: melee}
    do: {gain: Severe}
  - name: Nurgle
    source: option
    text: Normal Dmg of 3 or more does 1 less on a 5+, unless Unleash Daemon lessens it.
    if: {not: {token: Unleash Daemon}}
    do: {lessen_damage_from: 3, on: 5+, criticals: false}
    also:
      - if: {token: Unleash Daemon}
        do: {lessen_damage_from: 3, up_to: 3, on: 5+, criticals: false}
  - name: Slaanesh
    source: option
    text: It has 1" more Move.
    do: {move: 1}
  - name: Tzeentch
    source: option
    text: Ranged weapons have Severe.
    if: {weapon_type: ranged}
    do: {gain: Severe}
  - name: Undivided
    source: option
    text: Its weapons have Ceaseless against an enemy within 6".
    if: {other: {allegiance: enemy}, within: 6}
    do: {gain: Ceaseless}
  - name: Siphon Life
    source: weapon rule
    text: Once a turning point, a visible friend within 6" regains 1 wound for each die that does damage, or D3 for a critical.
    applied_by: code

  # Before Infernal Pact, which it rules out.
  - name: Mutability and Change
    source: firefight ploy
    text: A Tzeentch friend that activates has 1 more APL, but repeats no action and keeps its mark.
    when: activated
    if: {picked: Tzeentch}
    do: {apl: 1}
    until: activation
    advice: {cp: 3}

  - name: In the Eyes of the Gods
    source: ability
    text: Its first kill in its activation gives it 1 more APL for that activation.
    when: incapacitates
    if: {activating: true, other: {allegiance: enemy}}
    limit: activation
    do: {change_apl: 1, this_activation: true}
  - name: Daemonic Aura
    source: ability
    text: On a 3+, an enemy in its control range can't Fall Back in that activation, and keeps the AP.
    when: before action
    who: enemy
    if: {action: Fall Back, bearer: {control_range: true}}
    may: true
    do: {roll: 3+, do: [{prevent: refunded}, {give: Daemonic Aura, until: activation}]}
    also:
      - who: enemy
        if: {action: Fall Back, token: Daemonic Aura}
        do: {forbid: Daemonic Aura holds it}
  - name: Soul Gorge
    source: ability
    text: If it incapacitates its opponent in a fight and is still standing, it regains D3+3 wounds.
    when: damage inflicted
    if: {role: [fighting, retaliating], other: {incapacitated: true}}
    do: {give: Soul Gorge, until: sequence}
    also:
      - {when: sequence ends, if: {token: Soul Gorge}, do: {regain: D3+3}}
  - name: Unleash Daemon
    source: ability
    text: From an activation on, dice of 4 or more damage do 1 less and its claw has Ceaseless and Lethal 5+, but it carries no marker and performs no mission action except Operate Hatch.
    when: activated
    limit: battle
    may: true
    do: [{put_down: true}, {lessen_damage_from: 4}]
    until: battle
    advice: {enemy: {within: 9}}
    also:
      - if: {token: Unleash Daemon, weapon: Daemonic claw}
        do: {gain: [Ceaseless, Lethal 5+]}
      - if: {token: Unleash Daemon, action: [Pick Up Marker, mission], not: {action: Operate Hatch}}
        do: {forbid: its daemon is unleashed}
  - name: Devastating Onslaught
    source: ability
    text: Enemies can't assist against it. After an enemy's activation or counteraction it may Charge 2" at an enemy within 2".
    applied_by: code  # for the Charge
    do: {no_assists: true}
  - name: Icon Bearer
    source: ability
    text: Its APL counts as 1 more for the control of markers.
    do: {control: 1}
  - name: Favoured of the Dark Gods
    source: ability
    text: In the Ready step it taints an untainted objective marker that it controls, for 1 CP.
    applied_by: code
  - name: Vicious Reflexes
    source: ability
    text: It resolves the first die when it retaliates.
    do: {resolves_first: true}
  - name: Horrifying Dismemberment
    source: ability
    text: When it kills in a fight, another enemy that it or the victim sees within 3" has 1 less APL for its next activation.
    when: damage inflicted
    if: {role: [fighting, retaliating], other: {incapacitated: true}}
    do:
      select: enemy
      if: {any: [{within: 3, visible: true}, {enemy: {incapacitated: true, within: 3, sees: true}}]}
      do: {change_apl: -1}
  - name: Grisly Mark
    source: unique action
    text: Once a battle it places a marker. Enemies within 3" of that pay 1 more AP for Pick Up Marker and mission actions, and total 1 less APL for control.
    applied_by: code
  - name: Infernal Pact
    source: ability
    text: Once a battle, a Warrior that activates may change its mark.
    when: activated
    if: {not: {any: [{side_token: Pact Made}, {token: Mutability and Change}]}}
    may: true
    do:
      - {pick: mark, from: [Khorne, Nurgle, Slaanesh, Tzeentch, Undivided], to: it}
      - {give: Pact Made, to: side, quietly: true}
    advice: {engaged: true, not: {picked: Khorne}}

  - name: Blood for the Blood God
    source: strategy ploy
    text: Khorne melee weapons do 1 more damage, and so does any other friend's first strike when it fights, up to 7.
    if: {picked: Khorne, weapon_type: melee}
    do: [{normal_damage: 1, most: 7}, {critical_damage: 1, most: 7}]
    advice: {at_least: {count: 2, of: friend, if: {enemy: {within: 7}}}}
    also:
      - when: die inflicts
        if: {role: fighting, not: {picked: Khorne}}
        limit: sequence
        do: {die_damage: 1, most: 7}
  - name: Fickle Fates
    source: strategy ploy
    text: Balanced when shooting a ready enemy. A ready Tzeentch friend with a critical save retains one failed save as a normal.
    if: {role: shooting, other: {allegiance: enemy, ready: true}}
    do: {gain: Balanced}
    advice: {from_turning_point: 2, cp: 2}
    also:
      - when: retaining
        if: {role: shot, ready: true, picked: Tzeentch, criticals: 1}
        do: {retain: fail as normal}
  - name: Implacable
    source: strategy ploy
    text: Piercing 1 is Piercing Crits 1 against friends, and being injured changes no stats of Nurgle ones.
    if: {role: shot}
    do: {against: {swap: Piercing 1, instead: Piercing Crits 1}}
    advice: {friend: {picked: Nurgle, injured: true}}
    also:
      - {if: {picked: Nurgle}, do: {ignore_injury: [Move, Hit]}}
  - name: Quicksilver Speed
    source: strategy ploy
    text: Once a friend has moved, enemies that it fights hit on 1 more, as do those that shoot a Slaanesh one from over 6". It does not add to injury.
    if:
      token: Moved
      any: [{role: fighting}, {role: shot, picked: Slaanesh, not: {within: 6}}]
      other: {allegiance: enemy, not: {injury_changes: Hit}}
    do: {against: {improve_hit: -1}}
    advice: {cp: 2, friend: {enemy: {within: 7}}}
    also:
      - {when: move ends, do: {give: Moved, until: turning point, quietly: true}}

  - name: Malignant Aura
    source: firefight ploy
    text: For one Shoot action, a Nurgle friend has Piercing 1 against enemies within 3".
    when: before action
    if: {action: Shoot, weapon_type: ranged, picked: Nurgle}
    do: {gain: Piercing 1}
    until: action
    while: {role: shooting, other: {allegiance: enemy}, within: 3}
    advice: {within: 3, not: {weapon_rule: Piercing}}
  - name: Sickening Captivation
    source: firefight ploy
    text: In a Slaanesh friend's activation, an enemy that it sees within 4" has 1 less APL for its next activation.
    when: between actions
    if: {activating: true, picked: Slaanesh}
    do: {select: enemy, if: {within: 4, visible: true}, do: {change_apl: -1}}
    advice: {cp: 2, enemy: {ready: true, within: 4}}
  - name: Unending Bloodshed
    source: firefight ploy
    text: A Khorne friend that falls in a fight strikes with one unresolved success.
    applied_by: code

  - name: Warded Armour
    source: equipment
    text: As a gambit, one friend has a Save of 2+ for the turning point.
    when: gambit
    who: friend
    do: {save: 2+}
    until: turning point
  - name: Malefic Blades
    source: equipment
    text: Every friend has a malefic blade.
    do: {carry: Malefic blade}
  - name: Tainted Rounds
    source: equipment
    text: Once a turning point, a bolt pistol or boltgun has Rending for one Shoot action.
    when: before action
    if: {action: Shoot, weapon: [Bolt pistol, Boltgun], not: {weapon: Tainted}}
    limit: turning point
    may: true
    do: {gain: Rending}
    until: action
  - name: Chaos Talismans
    source: equipment
    text: As a gambit, pick a mark. Once an activation, a friend with it may take D3 damage to discard one of two failed attack dice and retain the other as a normal.
    when: gambit
    do:
      pick: talisman
      from: [For Nurgle, For Khorne, For Slaanesh, For Tzeentch, For Undivided]
      until: turning point
    also:
      - when: retaining
        if:
          all:
            - any: [{role: [shooting, fighting], activating: true}, {role: retaliating}]
            - any:
                - all: [{picked: Khorne}, {picked: For Khorne}]
                - all: [{picked: Nurgle}, {picked: For Nurgle}]
                - all: [{picked: Slaanesh}, {picked: For Slaanesh}]
                - all: [{picked: Tzeentch}, {picked: For Tzeentch}]
                - all: [{picked: Undivided}, {picked: For Undivided}]
        limit: activation
        per_operative: true
        may: true
        do: [{retain: fail as normal, discard: 1}, {inflict: D3}]
        advice: {not: {wounds_left: 10}}
