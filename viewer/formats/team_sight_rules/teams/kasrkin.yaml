format: 1
team: Kasrkin
keyword: Kasrkin
rules:
  - name: Camo Cloak
    when: always
    does: [better save, ignores saturate]
    who: Sharpshooter
    says: With a cover save it keeps one more, or one as a critical, and Saturate is ignored.
  - name: Auspex Scan
    when: action
    does: never obscured
    ticked_on: source
    source: {who: Recon-Trooper, near: enemy, within: 8}
    says: Enemies within 8" of the Recon-Trooper are not obscured.
  - name: Long-Range Scope
    when: equipment
    lasts: true
    does: saturate
    weapons: Hot-shot
    beyond: 6
    says: Hot-shot weapons have Saturate beyond 6".
  - name: Intense Scrutiny
    team: Inquisitorial Agents
    when: ploy
    does: denies cover
    within: 4
    ticked_on: source
    source: {who: Inquisitorial Agent, other: true}
    says: Within 4", cover does not stop an enemy being picked, though it keeps its save.
