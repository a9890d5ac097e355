format: 1
team: Wyrmblade
keyword: Wyrmblade
rules:
  - name: Cult Agent
    when: always
    does: [better save, ignores saturate]
    who: Cult Agent
    says: With a cover save it keeps one more, or one as a critical, and Saturate is ignored.
  - name: Hypersense
    when: always
    does: never obscured
    who: Kelermorph
    weapon_rule: Hypersense*
    says: The targets of this profile are not obscured.
  - name: Familiar's Soulsight
    when: token
    does: never obscured
    who: Sanctus
    ticked_on: enemy
    says: The enemy with the token is not obscured from the Sanctus.
  - name: Familiar's Soulsight
    when: token
    does: saturate
    who: Sanctus
    ticked_on: enemy
    weapons: Sanctus sniper rifle
    says: The Sanctus sniper rifle has Saturate at the enemy with the token.
  - name: Spotlights
    when: equipment
    lasts: true
    does: never obscured
    source: {who: Neophyte, near: enemy, within: 6, sees: enemy, unengaged: true}
    says: A target is not obscured if a Neophyte sees it within 6", from outside every enemy's
      control range.
  - name: One with the Shadows
    when: ploy
    does: light obscures
    concealed: true
    says: Under Conceal it is obscured by Light terrain that intervenes over 1" from both bases.
  - name: Unquestioning Loyalty
    when: ploy
    does: bodyguard
    source: {who: Neophyte, but: Leader, other: true, within: 3, seen: true}
    who: [Cult Agent, Leader]
    says: A Neophyte that it sees within 3", and that is no Leader, may be shot in its place.
