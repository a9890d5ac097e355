format: 1
team: Scout Squad
keyword: Scout Squad
rules:
  - name: Camo Cloak
    when: always
    does: [better save, ignores saturate]
    who: Sniper
    says: With a cover save it keeps one more, or one as a critical, and Saturate is ignored.
  - name: Covert Position
    when: ploy
    does: safe in cover
    says: Under Conceal and in cover it can't be picked from over 2", whatever Seek or Vantage
      allow.
  - name: Optics
    when: action
    does: never obscured
    who: Sniper
    says: Its targets are not obscured.
  - name: Auspex Scan
    when: action
    does: never obscured
    ticked_on: source
    source: {who: Tracker, near: enemy, within: 8}
    says: Enemies within 8" of the Tracker are not obscured.
  - name: Auspex Scan
    when: action
    does: seek light
    who: Sniper
    needs: Optics
    ticked_on: source
    source: {who: Tracker, near: enemy, within: 8}
    says: A Sniper with Optics has Seek Light at enemies within 8" of the Tracker.
  - name: Track Enemy
    when: action
    does: seek light
    ticked_on: enemy
    says: Weapons have Seek Light at the tracked enemy.
  - name: Trip Alarm
    when: marker
    does: seek
    ticked_on: enemy
    says: In the first two turning points, weapons have Seek at an enemy within 2" of the marker.
  - name: Targeting Oculars
    when: equipment
    does: saturate
    says: Its weapons have Saturate.
  - name: Camo Cloak
    when: equipment
    lasts: true
    does: extra save
    but: Sniper
    says: With a cover save it keeps one more, which does not add to Vantage's.
