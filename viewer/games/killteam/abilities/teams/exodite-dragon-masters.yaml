format: 1
keyword: Exodite Dragon Master
rules:
  - name: Drakesteed Agility
    source: faction rule
    text: A rider makes none of the usual moves. For 0 AP it Sprints 9" forwards or 3" back, 12" in a turning point, with one 45° pivot. For 1 AP it Turns 45°.
    applied_by: code
  - name: Draconic Cavalry Tactics
    source: faction rule
    text: Riders arrive from the side's edge, activate twice a turning point for up to 3 AP each and their APL in all, and fight 4" up or down. Only tall terrain covers them.
    applied_by: code
  - name: Mercurial Speed
    source: faction rule
    text: After a Sprint of 4" a friend that is shot retains a normal save without rolling, or after 7" a critical one.
    applied_by: code
  - name: Aimed
    source: weapon rule
    text: It can't both use this weapon and move more than 3" in one activation.
    applied_by: code  # for the Sprint that follows
    if: {weapon_rule: Aimed*, not: {moved_at_most: 3}}
    do: {forbid_weapon: it has moved more than 3"}

  - name: Clanblade Upgrades
    source: ability
    text: It picks two upgrades for the battle.
    when: selection
    do:
      - {pick: first upgrade, from: [Spectral Nimbus, Bladed Stance, Moonsong Cull, Focused Reflection, Speartip of the Clan], to: it}
      - {pick: second upgrade, from: [Spectral Nimbus, Bladed Stance, Moonsong Cull, Focused Reflection, Speartip of the Clan], to: it}
  - name: Leystalker Upgrades
    source: ability
    text: It picks two upgrades for the battle.
    when: selection
    do:
      - {pick: first upgrade, from: [Gloaming Mantle, Fated Shot, Nomad Executioner, Elusive Phantasm, Nexus Sentinel], to: it}
      - {pick: second upgrade, from: [Gloaming Mantle, Fated Shot, Nomad Executioner, Elusive Phantasm, Nexus Sentinel], to: it}
  - name: Stonesinger Upgrades
    source: ability
    text: It picks two upgrades for the battle.
    when: selection
    do:
      - {pick: first upgrade, from: [Earthen Wrath, Wails of the World, Cleansing of the Pale Moon, Sow the Seeds, Wind's Grace], to: it}
      - {pick: second upgrade, from: [Earthen Wrath, Wails of the World, Cleansing of the Pale Moon, Sow the Seeds, Wind's Grace], to: it}
  - name: Spectral Nimbus
    source: option
    text: Once a turning point, after its opponent rolls in a fight, only that one's sixes can be critical.
    when: dice rolled
    if: {role: [fighting, retaliating]}
    limit: turning point
    may: true
    do: {against: {only_sixes: true}}
    until: sequence
  - name: Bladed Stance
    source: option
    text: With its moonblades it may block with one success before the first die.
    when: first die
    if: {weapon: Moonblades}
    do: {resolve_now: block}
  - name: Moonsong Cull
    source: option
    text: After a Sprint and a kill in a fight, it may Sprint on with what is left of that move.
    when: incapacitates
    if: {picked: Moonsong Cull}
  - name: Focused Reflection
    source: option
    text: A shooter within 6" takes 1 damage for each critical save that blocks its dice.
    when: sequence ends
    if: {role: shot, picked: Focused Reflection, within: 6}
  - name: Speartip of the Clan
    source: option
    text: When it fights, its first normal strike does 1 more at Speed 4+, and every one does at Speed 7+.
    if: {role: fighting, own_weapon: true, tokens: {name: Speed, least: 7}}
    do: {normal_damage: 1}
    also:
      - when: die inflicts
        if: {role: fighting, critical_success: false, tokens: {name: Speed, least: 4}, not: {tokens: {name: Speed, least: 7}}}
        limit: sequence
        do: {die_damage: 1}
  - name: Gloaming Mantle
    source: option
    text: From over 8", one cover save is a critical, and with none it retains a normal success.
    do: {tick: Gloaming Mantle}
  - name: Fated Shot
    source: option
    text: Once a turning point, the target of its long rifle's next shot is not obscured, or may have friends in its control range.
    when: between actions
    limit: turning point
    do:
      either:
        - {name: Not obscured, do: {give: Fated past cover, until: activation, quietly: true}}
        - {name: Past friends, do: {give: Fated past friends, until: activation, quietly: true}}
    advice: {order: engage, not: {performed: Shoot}, enemy: {visible: true}}
    also:
      - {if: {token: Fated past cover}, do: {tick: Fated Shot (not obscured)}}
      - {if: {token: Fated past friends}, do: {tick: Fated Shot (past friends)}}
      - {when: after action, if: {weapon: Long rifle}, do: [{remove: Fated past cover}, {remove: Fated past friends}]}
  - name: Nomad Executioner
    source: option
    text: It may Shoot in the middle of a Sprint.
    when: activated
    if: {picked: Nomad Executioner}
  - name: Elusive Phantasm
    source: option
    text: As the Firefight phase ends, out of enemy control range, it may Sprint 3" or Turn for free.
    when: turning point ends
    who: friend
    if: {picked: Elusive Phantasm}
  - name: Nexus Sentinel
    source: option
    text: At Speed 3- it may Guard once a turning point in any killzone, and its point-blank shots hit no worse.
    when: activated
    if: {picked: Nexus Sentinel}
  - name: Earthen Wrath
    source: option
    text: It has a weapon of this name, which has Lethal 5+ against a target in cover.
    do: {carry: Earthen wrath}
    also:
      - {if: {weapon: Earthen wrath, in_cover: true}, do: {gain: Lethal 5+}}
  - name: Wails of the World
    source: option
    text: For 1 AP, once a turning point, a visible enemy and those within 2" of it lose 2" of Move, and take the difference between that and 2D3.
    when: activated
    if: {picked: Wails of the World}
  - name: Cleansing of the Pale Moon
    source: option
    text: For 1 AP, a visible friend sheds one effect that the opponent has put on it.
    when: activated
    if: {picked: Cleansing of the Pale Moon}
  - name: Sow the Seeds
    source: option
    text: Once a turning point it picks an objective marker that it controls, and goes on contesting that from anywhere with an APL of 1.
    when: activated
    if: {picked: Sow the Seeds}
  - name: Wind's Grace
    source: option
    text: For 1 AP, once a turning point, a visible friend's Speed is one level higher.
    when: activated
    if: {picked: Wind's Grace}

  - name: Scaleshield
    source: ability
    text: Piercing is 1 less against it if the shooter retains no critical success.
    when: defending
    if: {weapon_rule: Piercing, not: {criticals: 1}}
    do: {worsen_piercing: 1}
    until: sequence
  - name: Implacable Darkscale
    source: ability
    text: Being injured does not worsen the Hit of its fangs and talons.
    if: {weapon: Drakesteed fangs, injury_changes: Hit}
    do: {improve_hit: 1}
  - name: Song of Renewal
    psychic: true
    source: unique action
    text: Once a turning point, a visible friend regains 2D3 wounds, or every friend regains D3.
    limit: turning point
    do:
      ask: Heal every friend by D3, and not one by 2D3?
      do: {for_each: friend, and_it: true, if: {wounded: true}, do: {regain: D3}}
      else: {select: friend, if: {wounded: true, visible: true}, prefer: {injured: true}, do: {regain: 2D3}}
      advice: {at_least: {count: 2, of: friend, if: {wounded: true}}}
    advice: {any: [{wounded: true}, {friend: {wounded: true}}]}
    worth: 0.3
  - name: Preternatural Evasion
    source: ability
    text: It has Speed 4+ after a Charge, Fall Back or Reposition that ends over 2" away, or 7+ over 5".
    applied_by: code
  - name: Beast
    source: ability
    text: It only moves, fights and guards, or while the Leystalker stands, handles markers and performs mission actions. It uses only its own weapons.
    if:
      not:
        any:
          - action: [Charge, Dash, Fall Back, Fight, Guard, Reposition]
          - {action: [Pick Up Marker, Place Marker, mission], friend: {keyword: Leystalker, incapacitated: false}}
    do: {forbid: it is a beast}
    also:
      - {if: {own_weapon: false}, do: {forbid_weapon: it uses only the weapons on its datacard}}

  - name: Wind-Swift Precision
    source: strategy ploy
    text: Ranged weapons have Balanced at Speed 4+.
    if: {role: shooting, tokens: {name: Speed, least: 4}, not: {tokens: {name: Speed, least: 7}}}
    do: {gain: Balanced}
    advice: {from_turning_point: 2, cp: 2}
  - name: Draconic Fury
    source: strategy ploy
    text: 'When fighting, Balanced at Speed 4+ and Ceaseless at Speed 7+.'
    if: {role: fighting, tokens: {name: Speed, least: 4}, not: {tokens: {name: Speed, least: 7}}}
    do: {gain: Balanced}
    advice: {friend: {keyword: Clanblade, enemy: {within: 9}}}
    also:
      - {if: {role: fighting, tokens: {name: Speed, least: 7}}, do: {gain: Ceaseless}}
  - name: Sinuous Flux
    source: strategy ploy
    text: Enemies over 6" away can't re-roll shots at a friend with Speed 4+ or 7+.
    if: {role: shot, tokens: {name: Speed, least: 4}, other: {allegiance: enemy}, not: {within: 6}}
    do: {against: {no_rerolls: true}}
    advice: {from_turning_point: 2, cp: 3}
  - name: Ride Them Down
    source: strategy ploy
    text: 'A Sprint of 4" does 1 damage to an enemy in control range, or D3 after 7" or for the Clanblade.'
    when: move ends
    if: {action: Sprint, activating: true, not: {moved_at_most: 3}}
    limit: activation
    do:
      select: enemy
      if: {control_range: true}
      do:
        if: {other: {any: [{keyword: Clanblade}, {not: {moved_at_most: 6}}]}}
        do: {inflict: D3}
        else: {inflict: 1}
    advice: {friend: {keyword: Mounted, enemy: {within: 9}}}

  - name: Survivalist Spirit
    source: firefight ploy
    text: Until its next activation, being injured does not worsen the active rider's weapons.
    when: between actions
    if: {keyword: Mounted}
    do: {ignore_injury: Hit}
    until: start of next activation
    advice: {injured: true, order: engage}
  - name: Feral Hunger
    source: firefight ploy
    text: A friend that fights a wounded enemy with fangs and talons may re-roll any dice.
    when: dice rolled
    if: {role: fighting, weapon: Fangs & talons, other: {wounded: true}}
    do: {reroll_attack: any}
    until: sequence
    advice: {fails: 2}
  - {name: Leap, source: firefight ploy, when: activated, if: {keyword: Mounted}, text: 'In place of a Sprint, a rider is set up again within 1" across.'}
  - {name: Riding Mastery, source: firefight ploy, when: activated, if: {keyword: Mounted}, text: A rider may handle a marker or perform a mission action in the middle of a Sprint.}

  - name: Dragonscale Mesh
    source: equipment
    text: Once a turning point, a rider that is shot retains one normal save as a critical.
    when: retaining
    if: {role: shot, keyword: Mounted}
    limit: turning point
    may: true
    do: {retain: normal as critical}
  - name: Clan Talismans
    source: equipment
    text: Once a turning point, of a rider's two failed attack dice one is discarded and the other is a normal success.
    when: retaining
    if: {role: [shooting, fighting, retaliating], keyword: Mounted}
    limit: turning point
    may: true
    do: {retain: fail as normal, discard: 1}
  - name: Lileathan Crystal Matrices
    source: equipment
    text: Once a turning point, a solar carbine or long rifle has Piercing 1 for the activation.
    when: before action
    if: {action: Shoot, weapon: [Solar carbine, Long rifle]}
    limit: turning point
    may: true
    do: {gain: Piercing 1}
    until: activation
    while: {weapon: [Solar carbine, Long rifle]}
  - name: Spirit Stones
    source: equipment
    text: The side gains 1 CP whenever a rider is incapacitated.
    when: incapacitated
    if: {keyword: Mounted}
    do: {gain_cp: 1}
