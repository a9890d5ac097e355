# From 76 mm up, the lines pass over the Heavy wall midway, where they are about 40 mm high. They
# cross the barricade by B. SIGHT-21. Model-labelled.
format: 1
name: Over one wall and through another
units: mm
terrain:
  - name: tower
    at: [0, 0]
    parts:
      - {name: floor, types: [vantage], box: [[230, 255, 72], [265, 305, 76]]}
      - {name: leg, types: [heavy], box: [[230, 255, 0], [236, 261, 72]]}
  - name: wall
    at: [0, 0]
    parts:
      - {name: wall, types: [heavy], box: [[370, 200, 0], [375, 360, 25]]}
  - name: barricade
    at: [0, 0]
    parts:
      - {name: barricade, types: [light], box: [[477, 200, 0], [481, 360, 20]]}
miniatures:
  trooper: {base: 28, head: {centre: [0, 0, 30], radius: 3}, body: [{cylinder: {from: [0, 0, 3], to: [0, 0, 27], radius: 7}}]}
operatives:
  - {name: A, side: red, miniature: trooper, at: [250, 280, 76]}
  - {name: B, side: blue, miniature: trooper, at: [500, 280]}
questions:
  - {from: A, to: B, expect: {cover: true, obscured: false, accurate: 1}}
