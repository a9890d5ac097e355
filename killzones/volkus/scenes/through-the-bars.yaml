# Both stand back from a barred window, so it hides them. The other Mutant is close to the next.
format: 1
name: Through the bars
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [27.5, 17.2], facing: 185}
  - {name: Far mutant, side: Gellerpox, model: gellerpox/mutant, at: [21.8, 17.6], facing: 0}
  - {name: Near mutant, side: Gellerpox, model: gellerpox/mutant, at: [23.1, 15.5], facing: 20}
questions:
  - {from: Trooper, to: Far mutant, weapon: Lasgun}
  - {from: Trooper, to: Near mutant, weapon: Lasgun}
