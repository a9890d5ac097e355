format: 1
team: Elucidian Starstriders
keyword: Elucidian Starstrider
rules:
  - name: Privateer Support Assets
    when: always
    does: from above
    who: [Navis, Elucia Vhane]
    weapons: [Archeotech beam, Cluster bomb, Guided shell, Macrocannon, Plasma battery]
    says: The target has a cover save if some of its base is under Vantage terrain, and otherwise
      none.
  - name: Improved Coordinates Uplink
    when: equipment
    lasts: true
    does: [never obscured, saturate]
    who: [Navis, Elucia Vhane]
    weapons: [Archeotech beam, Cluster bomb, Guided shell, Macrocannon, Plasma battery]
    source: {who: Navis, near: enemy, within: 6}
    says: A support asset has Saturate at a target within 6" of a Navis friend, which is not
      obscured.
