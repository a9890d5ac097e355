format: 2
name: On the gantries
killzone: bheta-decima/layout-2
terrain:
  - {piece: tomb-world/teleport-pad, at: [2, 11]}
operatives:
  - {name: Deck, side: red, model: death-korps/trooper, at: [9, 4.2, 3], facing: 45}
  - {name: Roof, side: blue, model: gellerpox/mutant, at: [14, 9.6, 3], facing: 225}
  - {name: Pad, side: red, model: death-korps/trooper, at: [2, 11, 0.2]}
  - {name: Ground, side: blue, model: gellerpox/mutant, at: [15, 20]}
markers:
  - {name: Mine, kind: mine, at: [20.2, 17.8, 3]}
questions:
  - {from: Roof, to: Deck}
made_with:
  layouts: {bheta-decima/layout-2: 2976fe0d}
  pieces: {bheta-decima/condenser: b21aa3f2, bheta-decima/long-gantry: 01871bcc, bheta-decima/medium-gantry: c4587a90,
    bheta-decima/short-gantry: c20be4d3, tomb-world/teleport-pad: c90d31d7}
  models: {death-korps/trooper: 5c80aa21, gellerpox/mutant: b7a30339}
