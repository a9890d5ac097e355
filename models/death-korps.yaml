# DK-1 to DK-5: team rules of April 2026. Each operative short of 14 is a Trooper given up.
format: 1
name: Death Korps
rules: death korps
archetypes: [Seek & Destroy, Security]
size: [10, 14]
specialists: 9
operatives:
  - model: death-korps/watchmaster
    least: 1
    loadouts:
      - [Plasma pistol, Power weapon]
      - [Plasma pistol, Chainsword]
      - [Bolt pistol, Power weapon]
      - [Bolt pistol, Chainsword]
      - [Relic laspistol, Power weapon]
      - [Relic laspistol, Chainsword]
      - [Boltgun, Bayonet]
  - model: death-korps/confidant
    specialist: true
    usual: 1
    loadouts:
      - [Boltgun, Bayonet]
      - [Lasgun, Bayonet]
      - [Bolt pistol, Chainsword]
      - [Relic laspistol, Chainsword]
  - {model: death-korps/bruiser, specialist: true}
  - {model: death-korps/gunner-flamer, specialist: true}
  - {model: death-korps/gunner-grenade-launcher, specialist: true, usual: 1}
  - {model: death-korps/gunner-meltagun, specialist: true, usual: 1}
  - {model: death-korps/gunner-plasma-gun, specialist: true, usual: 1}
  - {model: death-korps/medic, specialist: true, usual: 1}
  - {model: death-korps/sapper, specialist: true}
  - {model: death-korps/sniper, specialist: true, usual: 1}
  - {model: death-korps/spotter, specialist: true, usual: 1}
  - {model: death-korps/veteran, specialist: true}
  - {model: death-korps/vox-operator, specialist: true, usual: 1}
  - {model: death-korps/zealot, specialist: true, usual: 1}
  - {model: death-korps/trooper, most: 13, usual: 4}
