# UN-93. Told by its wedge of a turret, long gun and side guns. 4.6" x 3.1" x 2.6".
# Its guns, forward, left and up in inches:
#   turret [0.2, 0, 2.1]
#   left sponson [0.6, 1.8, 1]
#   right sponson [0.6, -1.8, 1]
format: 1
name: Chaos Predator
miniature:
  base: 40
  facets: 8
  colour: 691a1c
  head: {centre: [-14, 0, 62.5], radius: [7, 7, 3.54], facets: 10, colour: b08d3c}
  body:
    # tracks and hull
    - {extrude: {along: y, from: 25, to: 37.3, outline: [[-44, 0], [42, 0], [58.4, 19], [40, 40], [-46, 40], [-58.4, 19]]}, colour: 33363a}
    - {extrude: {along: y, from: -37.3, to: -25, outline: [[-44, 0], [42, 0], [58.4, 19], [40, 40], [-46, 40], [-58.4, 19]]}, colour: 33363a}
    - extrude: {along: y, from: 23, to: 39.3, outline: [[-41.87, 3.15], [39.83, 3.15], [55.41, 19.11], [37.93, 36.75], [-43.77, 36.75], [-55.55, 19.11]]}
    - extrude: {along: y, from: -39.3, to: -23, outline: [[-41.87, 3.15], [39.83, 3.15], [55.41, 19.11], [37.93, 36.75], [-43.77, 36.75], [-55.55, 19.11]]}
    - extrude: {along: y, from: -23, to: 23, outline: [[-55, 3], [46, 3], [56, 19], [36, 44], [-50, 44]]}
    - {hull: [[47, -17, 31.6], [47, 17, 31.6], [42, -17, 37.8], [42, 17, 37.8], [41, -17, 31], [41, 17, 31]], colour: 2b2e33}
    - {cylinder: {from: [-36, 39, 18], to: [-36, 39, 47], radius: [3.2, 2.6]}, facets: 6, colour: b08d3c}
    - {cylinder: {from: [-36, -39, 18], to: [-36, -39, 47], radius: [3.2, 2.6]}, facets: 6, colour: b08d3c}
    # ram and spikes
    - {hull: [[49.7, -16, 19.3], [48.7, -19.8, 12.8], [48.7, -12.2, 12.8], [62, -16, 13]], colour: b08d3c}
    - {hull: [[49.7, 0, 19.3], [48.7, -3.8, 12.8], [48.7, 3.8, 12.8], [62, 0, 13]], colour: b08d3c}
    - {hull: [[49.7, 16, 19.3], [48.7, 12.2, 12.8], [48.7, 19.8, 12.8], [62, 16, 13]], colour: b08d3c}
    - {hull: [[-18, 28.3, 40.2], [-15.4, 32.4, 38.4], [-20.6, 32.4, 38.4], [-18, 36, 50]], colour: b08d3c}
    - {hull: [[30, 28.3, 40.2], [32.6, 32.4, 38.4], [27.4, 32.4, 38.4], [30, 36, 50]], colour: b08d3c}
    - {hull: [[-18, -28.3, 40.2], [-20.6, -32.4, 38.4], [-15.4, -32.4, 38.4], [-18, -36, 50]], colour: b08d3c}
    - {hull: [[30, -28.3, 40.2], [27.4, -32.4, 38.4], [32.6, -32.4, 38.4], [30, -36, 50]], colour: b08d3c}
    # turret and autocannon
    - {hull: [[-32, 17, 44], [-32, -17, 44], [4, 21, 44], [4, -21, 44], [16, 10, 44], [16, -10, 44], [-29, 13, 61], [-29, -13, 61], [0, 15, 61], [0, -15, 61], [10, 8, 59], [10, -8, 59]], colour: '232126'}
    - {box: [[8, -5, 49], [22, 5, 58]], colour: b08d3c}
    - {cylinder: {from: [22, 0, 53.3], to: [54, 0, 53.3], radius: [2.6, 2.2]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [54, 0, 53.3], to: [61, 0, 53.3], radius: [2.8, 3.8]}, facets: 6, colour: b08d3c}
    # sponsons
    - {box: [[-8, 39, 16], [12, 50, 33]], colour: '232126'}
    - {cylinder: {from: [12, 45.7, 25.4], to: [36, 45.7, 25.4], radius: [2.4, 1.6]}, facets: 6, colour: b08d3c}
    - {box: [[-8, -39, 16], [12, -50, 33]], colour: '232126'}
    - {cylinder: {from: [12, -45.7, 25.4], to: [36, -45.7, 25.4], radius: [2.4, 1.6]}, facets: 6, colour: b08d3c}
