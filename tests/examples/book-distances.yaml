# Distances run between the nearest points of bases, and to the rim of a 40 mm objective marker or a
# 20 mm marker. B is 2" away exactly. SIGHT-4, 5, 7. Model-labelled.
format: 1
name: Within 2"
units: mm
markers: [{name: prize, kind: objective, at: [380, 350]}, {name: cache, kind: other, at: [380, 210]}]
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [380, 280]}
  - {name: B, side: blue, miniature: trooper, at: [458.8, 280]}
questions:
  - {from: A, to: B, expect: {distance_mm: 50.8}}
  - {from: A, to: B, weapon_rules: [Range 2"], expect: {valid_target: true}}
  - {from: A, to: prize, expect: {distance_mm: 36}}
  - {from: A, to: cache, expect: {distance_mm: 46}}
