# A scene with its files inside, as format 1 has it. Never edit it: later releases must open it whole.
format: 1
name: Packed
notes: |
  The wedge is 0.4" from B.
  Is B in cover?
units: mm
terrain:
  - {name: wedge, at: [200, 90], parts: [{types: [light], mesh: wedge.obj}]}
  - {piece: crate.yaml, at: [300, 300]}
operatives:
  - {name: A, model: any-team/human, at: [60, 96], base: [60, 35], height: 55, head: [6, -2, 38]}
  - {name: B, model: any-team/armoured, at: [246, 96], facing: 180, base: 32mm, height: 1.5"}
questions:
  - {from: A, to: B, expect: {visible: true, distance_mm: 140, cover: true, obscured: false}}
files:
  "wedge.obj": 'eJwrUzAAQa4yBSMYwwDMBDNATK40BUMFYwUjMG2kYAKkjYB8EzDfRMGYCwCkGAv1'
  "crate.yaml": 'eJxLyy/KTSyxUjDkykvMTbVSSC5KLEnlKkgsKim2UoiuLqksSAUxMlITyypjdRSS8iuAvGgDHQUQAgpEG+ooGOkoGMbG1sZyAQDipheM'
