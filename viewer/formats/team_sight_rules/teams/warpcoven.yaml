format: 1
team: Warpcoven
keyword: Warpcoven
rules:
  - name: Incorporeal Sight
    when: option
    lasts: true
    does: [never obscured, saturate]
    who: Sorcerer
    says: Its targets are not obscured, and its weapons have Saturate.
  - name: Astral Bombardment (Devastating)
    when: option
    does: no seek light
    who: Warpfire
    weapons: [Firestorm, Mindburn]
    says: For this shot its firestorm or mindburn has Devastating 1 in place of Seek Light.
