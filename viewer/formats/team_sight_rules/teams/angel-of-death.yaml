format: 1
team: Angels of Death
keyword: Angel of Death
rules:
  - name: Camo Cloak
    when: always
    does: [better save, ignores saturate]
    who: Eliminator
    says: With a cover save it keeps one more, or one as a critical, and Saturate is ignored.
  - name: Stealthy
    when: option
    lasts: true
    does: better save
    says: With a cover save it keeps one more, or one as a critical.
  - name: Stealthy
    when: option
    lasts: true
    does: extra critical save
    who: Eliminator
    says: With Camo Cloak too, it keeps both a normal success and a critical.
  - name: Optics
    when: action
    does: never obscured
    who: Eliminator
    says: Its targets are not obscured.
  - name: Auspex
    when: equipment
    does: never obscured
    within: 8
    says: Its targets within 8" are not obscured.
  - name: Siege Specialist
    when: option
    lasts: true
    does: saturate
    says: Its weapons have Saturate.
