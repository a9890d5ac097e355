# A model as format 1 has it. Never edit it: later releases must open it whole.
format: 1
name: Scout
apl: 2
move: 7"
save: 4+
wounds: 8
keywords: [Home]
traits: [small]
weapons:
  - {name: Sling, type: ranged, attacks: 4, hit: 3+, damage: 2/3, rules: ['Range 8"', Silent]}
miniature:
  base: 28
  head: {centre: [0, 0, 28], radius: 3}
  body:
    - cylinder: {from: [0, 0, 3], to: [0, 0, 25], radius: 5}
