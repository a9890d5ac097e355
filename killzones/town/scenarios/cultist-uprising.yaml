# Shadow of War: Cultist Uprising, a scenario by Teetengee.
format: 1
name: Cultist Uprising
notes: The Guard holding a town turns traitor unit by unit, as an Inquisitor and a cult rush in.
killzone: town/town
game:
  rules: cultist uprising
  cult: genestealer-cult
  imperial: inquisitors-force
  guard: guard-group
