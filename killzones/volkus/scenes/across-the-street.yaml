format: 1
name: Across the street
notes: >-
  The Mutant has a Conceal order and is behind rubble: does the Trooper's height get round that?
  Yes, from Vantage at least 2" higher Light cover hides nobody, though the Mutant gets a better
  cover save. Try the Glitchling as the target: it is Small, so it stays safe.
killzone: volkus/layout-1
operatives:
  - {name: Trooper, side: Death Korps, model: death-korps/trooper, at: [9.2, 6.8, 3], facing: 35}
  - {name: Second trooper, side: Death Korps, model: death-korps/trooper, at: [13.4, 6.2], facing: 40, order: conceal}
  - {name: Third trooper, side: Death Korps, model: death-korps/trooper, at: [10.9, 15.6, 3], facing: -20}
  - {name: Mutant, side: Gellerpox, model: gellerpox/mutant, at: [17.3, 11.3], facing: 215, order: conceal}
  - {name: Glitchling, side: Gellerpox, model: gellerpox/glitchling, at: [16.1, 12.8], facing: 230, order: conceal}
  - {name: Vulgrar, side: Gellerpox, model: gellerpox/vulgrar-thrice-cursed, at: [18.2, 13.6], facing: 240}
  - {name: Lumberghast, side: Gellerpox, model: gellerpox/lumberghast, at: [21.6, 11.3], facing: 220}
  - {name: Cursemite, side: Gellerpox, model: gellerpox/cursemite, at: [19.8, 8.2], facing: 200, order: conceal}
questions:
  - from: Trooper
    to: Mutant
    weapon: Lasgun
    expect: {cover: true, obscured: false, valid_target: true, accurate: 0, cover_save: improved}
  - from: Trooper
    to: Glitchling
    weapon: Lasgun
    expect: {visible: true, cover: true, valid_target: false}
