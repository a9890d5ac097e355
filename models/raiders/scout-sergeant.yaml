# UN-68. Told by its bare head, pistol and knife. 1.4" tall.
format: 1
name: Scout Sergeant
miniature:
  base: 25
  facets: 8
  colour: 3f6b58
  head: {centre: [0.8, 0, 32.6], radius: 2.6, facets: 10, colour: d2a07c}
  body:
    # hair, light armour and fatigues
    - {sphere: {centre: [0.2, 0, 34], radius: [2.5, 2.4, 1.56]}, colour: 3a2a1e}
    - cylinder: {from: [0, 0, 18.6], to: [0, 0, 22], radius: [3.2, 2.9]}
    - cylinder: {from: [0, 0, 22], to: [0.3, 0, 29.8], radius: [2.9, 4.2]}
    - {sphere: {centre: [0, 5, 28.4], radius: 2.3}, facets: 6}
    - {sphere: {centre: [0, -5, 28.4], radius: 2.3}, facets: 6}
    - {box: [[-4.6, -3.6, 18], [-2, 3.6, 21]], colour: 5a4430}
    - {cylinder: {from: [0, 1.87, 19.4], to: [3.52, 3.4, 11.64], radius: [2.4, 2.2]}, facets: 6, colour: b7a77c}
    - {cylinder: {from: [3.52, 3.4, 11.64], to: [2.64, 4.08, 4], radius: [2.2, 1.6]}, facets: 6, colour: b7a77c}
    - {cylinder: {from: [0, -1.87, 19.4], to: [-1.32, -3.4, 11.64], radius: [2.4, 2.2]}, facets: 6, colour: b7a77c}
    - {cylinder: {from: [-1.32, -3.4, 11.64], to: [-4.4, -4.08, 4], radius: [2.2, 1.6]}, facets: 6, colour: b7a77c}
    - {box: [[1.04, 2.48, 3], [5.84, 5.68, 5.2]], colour: 2b2e33}
    - {box: [[-6, -5.68, 3], [-1.2, -2.48, 5.2]], colour: 2b2e33}
    # pistol and knife
    - {cylinder: {from: [0, 5, 27.6], to: [4, 6, 25.6], radius: [1.6, 1.4]}, facets: 6, colour: b7a77c}
    - {cylinder: {from: [4, 6, 25.6], to: [9, 5, 26], radius: [1.4, 1.1]}, facets: 6, colour: b7a77c}
    - {box: [[8, 4.2, 26], [13.4, 5.8, 28.2]], colour: 2b2e33}
    - {cylinder: {from: [0, -5, 27.6], to: [1, -8.4, 22.6], radius: [1.6, 1.4]}, facets: 6, colour: b7a77c}
    - {cylinder: {from: [1, -8.4, 22.6], to: [4, -10, 22.6], radius: [1.4, 1.1]}, facets: 6, colour: b7a77c}
    - {hull: [[2.48, -9.5, 22.57], [2.48, -10.5, 22.57], [3.52, -10, 20.63], [14.48, -11.5, 28.97], [14.48, -12.5, 28.97], [15.52, -12, 27.03]], colour: 9aa1a8}
    - {hull: [[14.22, -11.5, 28.78], [14.22, -12.5, 28.78], [15.78, -12, 27.22], [17, -12.4, 30]], colour: 9aa1a8}
