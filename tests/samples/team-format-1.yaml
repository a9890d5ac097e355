format: 1
name: Militia
archetypes: [Recon, Infiltration]
size: [2, 4]
specialists: 1
not_automated: [Local Knowledge]
operatives:
  - {model: death-korps/confidant, least: 1, loadouts: [[Boltgun, Bayonet], [Bolt pistol, Chainsword]]}
  - {model: death-korps/gunner-flamer, specialist: true}
  - {model: death-korps/trooper, most: 3, usual: 2}
