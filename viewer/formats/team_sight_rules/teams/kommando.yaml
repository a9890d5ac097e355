format: 1
team: Kommandos
keyword: Kommando
rules:
  - name: Sneaky Zogger
    when: always
    does: safe in cover
    who: Grot
    says: Under Conceal and in cover it can't be picked from over 2", whatever Seek or Vantage
      allow.
  - name: Explosive
    when: always
    does: [blast round shooter, hits shooter]
    who: Bomb Squig
    weapon_rule: Explosive*
    says: It hits itself and all that it sees within its Blast, whatever their orders, even in
      control range.
  - name: Skulk About
    when: ploy
    does: free save
    concealed: true
    says: Under Conceal it keeps a normal success, as well as any cover save.
  - name: Collapsible Stocks
    when: equipment
    lasts: true
    does: no range
    weapons: [Slugga, Shokka pistol]
    says: Sluggas and shokka pistols have no Range.
