format: 1
name: An uprising with a list of one's own
killzone: town/town
game:
  rules: cultist uprising
  cult: army-format-1.yaml
  imperial:
    name: A small retinue
    units:
      - {unit: Inquisitor, joins: Scions}
      - unit: Scions
  guard: guard-group
  points: 1500
  guard_points: 2000
  ambush: true
  terrain: {Chapel: ruin}
