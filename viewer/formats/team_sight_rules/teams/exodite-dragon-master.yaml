format: 1
team: Exodite Dragon Masters
keyword: Exodite Dragon Master
rules:
  - name: Draconic Cavalry Tactics
    when: always
    does: large terrain only
    who: Mounted
    amount: 2
    says: Only terrain that is not Light, is at least 2" tall and wholly intervenes can cover or
      obscure a rider.
  - name: Fated Shot (not obscured)
    when: option
    does: never obscured
    who: Leystalker
    weapons: Long rifle
    says: The target of its long rifle is not obscured.
  - name: Fated Shot (past friends)
    when: option
    does: past friends
    who: Leystalker
    weapons: Long rifle
    says: Its long rifle may shoot an enemy that has its friends in control range.
  - name: Gloaming Mantle
    when: option
    lasts: true
    does: [critical save, save without cover]
    who: Leystalker
    beyond: 8
    says: From over 8", one cover save is a critical, and with none it keeps a normal success.
  - name: Draconic Cavalry Tactics
    when: always
    does: fight reach
    who: Mounted
    amount: 4
    says: For its own Fight action, a rider reaches 1" across and 4" up or down.
