# A scene as format 1 has it, with every key. Never edit it: later releases must open it whole.
format: 1
name: Every key
units: in
killzone: volkus/layout-1
board: [30, 22]
terrain:
  - name: shed
    at: [26, 5]
    rotate: 90
    kind: large ruin
    level: {height: 3.5, counts_as: 3}
    parts:
      - {name: wall, types: [heavy], box: [[0, 0, 0], [4, 5mm, 3]], colour: a0522d}
      - {name: wedge, types: [light], mesh: wedge.obj}
      - name: arch
        types: [heavy, accessible]
        door: true
        extrude: {along: y, from: -1, to: -2 cm, outline: [[0, 0], [2, 0], [1, 2]], openings: [[[0.8, 0], [1.2, 1]]]}
      - name: junk
        types: [exposed, insignificant]
        shapes:
          - {cylinder: {from: [3, -1, 0], to: [3, -1, 1], radius: [0.3, 0.1]}, facets: 6}
          - hull: [[0, -2, 0], [1, -2, 0], [0, -3, 0], [0, -2, 1]]
          - mesh: {file: wedge.obj, units: cm, up: y, scale: 0.1, rotate: 30, at: [2, -2, 0], cut_below: 1mm}
  - {piece: volkus/light-rubble-k, name: heap, at: [27, 18]}
drop_zones:
  - {name: Middle, area: [[14, 0], [16, 22]]}
miniatures:
  Rider:
    base: [60, 35]
    base_height: 4
    facets: 12
    colour: '336699'
    head: {centre: [0, 0, 40], radius: 3, facets: 16, colour: ffccaa}
    body:
      - sphere: {centre: [0, 0, 18], radius: [20, 8, 10]}
      - limb: {through: [[0, 0, 25], [0, 0, 36]], radius: [5, 3]}
operatives:
  - {name: 'No', side: red, miniature: Rider, at: [26, 13], facing: 90, order: engage, traits: [small]}
  - {name: '007', side: blue, model: gellerpox/mutant, at: [26, 16], order: conceal}
  - {name: Held, side: blue, model: gellerpox/lumberghast, at: [9, 5, 6], set_aside: true}
markers:
  - {name: cloud, kind: smoke, at: [15, 11]}
readings: {head: any, facing: rim, same_level: 3d, floor_cover: crossed, cover_reach: crossing, zones: upright, ramparts: false}
questions:
  - {from: 'No', to: '007', weapon_rules: [Seek Light, 'Range 6"'], point: 90, expect: {visible: true, distance_mm: 33.7, cover_save: none}}
  - {from: '007', to: 'No', weapon: Frag grenade, expect: {valid_target: true, can_shoot: false}}
