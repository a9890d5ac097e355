# UN-38. Told by its low, level back and the gun that it cradles. 1" tall.
format: 1
name: Termagant
miniature:
  base: 25
  facets: 8
  colour: d9c7a4
  head: {centre: [7.6, 0, 19.6], radius: 2.4, facets: 10, colour: d9c7a4}
  body:
    # skull and crest
    - {cylinder: {from: [8, 0, 19.2], to: [12.4, 0, 17.8], radius: [2, 1.1]}, facets: 6}
    - {hull: [[11, 0, 20.6], [8, 2.4, 20.8], [3.6, 1.6, 23], [2.6, 0, 25.4], [7, 0, 23.2], [8, -2.4, 20.8], [3.6, -1.6, 23]], colour: 6a3d8f}
    # trunk, plates and tail
    - limb: {through: [[4.4, 0, 18.2], [0, 0, 17.4], [-5, 0, 15.6]], radius: [2.6, 3.6, 2.4]}
    - {hull: [[4.3, 2.2, 19.6], [4.08, 0, 21.2], [-0.65, 0, 23], [-0.2, 2.4, 21.6], [0.25, 4, 18.8], [4.3, -2.2, 19.6], [-0.2, -2.4, 21.6], [0.25, -4, 18.8]], colour: 6a3d8f}
    - {hull: [[0.9, 2.2, 18.8], [0.68, 0, 20.4], [-4.05, 0, 22.2], [-3.6, 2.4, 20.8], [-3.15, 4, 18], [0.9, -2.2, 18.8], [-3.6, -2.4, 20.8], [-3.15, -4, 18]], colour: 6a3d8f}
    - {hull: [[-2.6, 1.76, 17.28], [-2.8, 0, 18.56], [-7, 0, 20], [-6.6, 1.92, 18.88], [-6.2, 3.2, 16.64], [-2.6, -1.76, 17.28], [-6.6, -1.92, 18.88], [-6.2, -3.2, 16.64]], colour: 6a3d8f}
    - {cylinder: {from: [-5, 0, 15.6], to: [-11, 0, 15], radius: [2.2, 1.4]}, facets: 6}
    - {cylinder: {from: [-11, 0, 15], to: [-16, 1, 17], radius: [1.4, 0.8]}, facets: 6}
    - {cylinder: {from: [-16, 1, 17], to: [-20, 2, 20], radius: [0.8, 0.2]}, facets: 6}
    # legs
    - {cylinder: {from: [-4, 2.4, 15], to: [0, 4.4, 10.6], radius: [2.3, 1.5]}, facets: 6}
    - {cylinder: {from: [0, 4.4, 10.6], to: [-4.6, 4.4, 7], radius: [1.5, 0.9]}, facets: 6}
    - {cylinder: {from: [-4.6, 4.4, 7], to: [-2.4, 4.6, 3], radius: [0.9, 1.2]}, facets: 6}
    - {cylinder: {from: [-4, -2.4, 15], to: [-3, -4.4, 10], radius: [2.3, 1.5]}, facets: 6}
    - {cylinder: {from: [-3, -4.4, 10], to: [-8, -4.2, 7.6], radius: [1.5, 0.9]}, facets: 6}
    - {cylinder: {from: [-8, -4.2, 7.6], to: [-7.4, -4.4, 3], radius: [0.9, 1.2]}, facets: 6}
    # arms and fleshborer
    - {cylinder: {from: [3, 3, 17], to: [4, 4, 12.6], radius: [1.3, 0.9]}, facets: 6}
    - {cylinder: {from: [4, 4, 12.6], to: [8, 1, 12.4], radius: [0.9, 0.8]}, facets: 6}
    - {cylinder: {from: [3, -3, 17], to: [4, -4, 12.6], radius: [1.3, 0.9]}, facets: 6}
    - {cylinder: {from: [4, -4, 12.6], to: [8, -1, 12.4], radius: [0.9, 0.8]}, facets: 6}
    - {limb: {through: [[6, 0, 13.2], [11, 0, 13.2]], radius: [2.2, 1.7]}, facets: 6, colour: c96f7a}
    - {cylinder: {from: [11, 0, 13.2], to: [16, 0, 13.4], radius: [1.3, 1]}, facets: 6, colour: 8f2b33}
