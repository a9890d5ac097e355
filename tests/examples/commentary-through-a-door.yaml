# A and B are 12 mm apart with a door between. That is control range, but B is not visible, so it is
# no valid target. SIGHT-61, 78. Model-labelled.
format: 1
name: Control range through a door allows no shot
units: mm
terrain:
  - name: ruin
    at: [0, 0]
    kind: large ruin
    parts:
      - {name: wall, types: [heavy], box: [[378, 180, 0], [382, 255, 80]]}
      - {name: door, types: [heavy, accessible], box: [[378, 255, 0], [382, 305, 80]], door: true}
      - {name: far wall, types: [heavy], box: [[378, 305, 0], [382, 380, 80]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [360, 280]}
  - {name: B, side: blue, miniature: trooper, at: [400, 280]}
questions:
  - {from: A, to: B, expect: {control_range: true, visible: false, valid_target: false, can_shoot: false}}
