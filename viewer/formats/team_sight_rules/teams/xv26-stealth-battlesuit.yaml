format: 1
team: XV26 Stealth Battlesuits
keyword: XV26 Stealth Battlesuit
rules:
  - name: Stealth Fields
    when: always
    does: unseen
    amount: 3
    says: Under Conceal it is not visible to enemies over 3" away.
  - name: Prepare Ambush
    when: marker
    does: seek
    ticked_on: enemy
    says: One shot has Seek at an enemy within 2" of the marker.
  - name: Electrochaff Launcher
    when: choice
    does: obscured
    but: Drone
    beyond: 2
    ticked_on: source
    source: {who: Lodestar, within: 3, sees: holder, unengaged: true}
    says: A friend that the Lodestar sees within 3" is obscured from over 2", unless the Lodestar is
      in an enemy's control range.
  - name: Advanced Blacksun Filters
    when: equipment
    lasts: true
    does: attack note
    says: At an obscured target it gives up no success, though its criticals still count as normal.
  - name: Holowave Countermeasures
    when: ploy
    does: defence note
    beyond: 6
    says: From over 6" the attacker gives up one success, a normal one if it has any, which does not
      add to obscured.
  - name: Patient Hunters
    when: ploy
    does: saturate
    says: Its weapons have Saturate at an expended enemy.
  - name: Saviour Protocols
    when: ploy
    does: bodyguard
    source: {who: Drone, other: true, within: 3, seen: true}
    but: Drone
    says: A drone that it sees within 3" may be shot in its place.
