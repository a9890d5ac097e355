# Told by its long brass gun over one spiked roller, and its crew of two.
format: 1
name: Skull Cannon
miniature:
  base: [120, 92]
  facets: 8
  colour: '5a1c22'
  head: {centre: [-32, 15, 56], radius: [3.2, 2.2, 2.5], facets: 8, colour: '962a24'}
  body:
    # roller, wheels and chassis
    - {cylinder: {from: [28, -14, 17], to: [28, 14, 17], radius: 14}, facets: 10, colour: '232126'}
    - {hull: [[-44, -21, 12], [-44, 21, 12], [-44, -21, 33], [-44, 21, 33], [16, -17, 12], [16, 17, 12], [30, -16, 33], [30, 16, 33]]}
    - {box: [[-46, -23, 32], [-18, 23, 35]], colour: 'b08d3c'}
    - {hull: [[28, -17, 28], [28, 17, 28], [22, -15, 38], [22, 15, 38], [50, -9, 30], [50, 9, 30], [46, -8, 36], [46, 8, 36]], colour: 'b08d3c'}
    - {hull: [[45, -11.5, 31], [45, -6.5, 31], [40, -9, 31], [47, -9, 21]], colour: 'd9cdb0'}
    - {hull: [[45, -2.5, 31], [45, 2.5, 31], [40, 0, 31], [47, 0, 21]], colour: 'd9cdb0'}
    - {hull: [[45, 6.5, 31], [45, 11.5, 31], [40, 9, 31], [47, 9, 21]], colour: 'd9cdb0'}
    - {cylinder: {from: [-26, 20, 18], to: [-26, 29, 18], radius: 15}, facets: 10, colour: '232126'}
    - {cylinder: {from: [-26, 29, 18], to: [-26, 38, 18], radius: [6, 0.8]}, facets: 6, colour: 'b08d3c'}
    - {cylinder: {from: [28, 14, 17], to: [28, 25, 17], radius: [6, 0.8]}, facets: 6, colour: 'b08d3c'}
    - {cylinder: {from: [-26, -20, 18], to: [-26, -29, 18], radius: 15}, facets: 10, colour: '232126'}
    - {cylinder: {from: [-26, -29, 18], to: [-26, -38, 18], radius: [6, 0.8]}, facets: 6, colour: 'b08d3c'}
    - {cylinder: {from: [28, -14, 17], to: [28, -25, 17], radius: [6, 0.8]}, facets: 6, colour: 'b08d3c'}
    # the gun
    - {box: [[-14, -6, 32], [4, 6, 44]], colour: '232126'}
    - {sphere: {centre: [-16, 0, 45], radius: 9.5}, facets: 8, colour: 'b08d3c'}
    - {cylinder: {from: [-16, 0, 45], to: [36, 0, 50], radius: [8, 6]}, facets: 8, colour: '9aa1a8'}
    - {cylinder: {from: [4, 0, 46.9], to: [8, 0, 47.3], radius: 8.4}, facets: 8, colour: 'b08d3c'}
    - {cylinder: {from: [34, 0, 49.8], to: [45, 0, 50.9], radius: [6.5, 9]}, facets: 8, colour: 'b08d3c'}
    - {cylinder: {from: [44.5, 0, 50.8], to: [45.6, 0, 51], radius: 6}, facets: 8, colour: 'e2672e'}
    # the crew
    - {sphere: {centre: [-32, -15, 56], radius: [3.2, 2.2, 2.5]}, facets: 8, colour: '962a24'}
    - {cylinder: {from: [-35, 15, 44], to: [-33, 15, 54], radius: [2.4, 4.6]}, facets: 8, colour: '962a24'}
    - {cylinder: {from: [-35, 14.0, 45], to: [-34, 12.0, 35], radius: [2, 1.2]}, facets: 4, colour: '962a24'}
    - {hull: [[-34, 13.4, 57], [-32, 13.4, 57], [-33, 14.6, 58], [-32, 10.6, 63]], colour: '232126'}
    - {cylinder: {from: [-35, 16.0, 45], to: [-34, 18.0, 35], radius: [2, 1.2]}, facets: 4, colour: '962a24'}
    - {hull: [[-34, 16.6, 57], [-32, 16.6, 57], [-33, 15.4, 58], [-32, 19.4, 63]], colour: '232126'}
    - {cylinder: {from: [-33, 19, 52], to: [-27, 23, 49], radius: 1.3}, facets: 4, colour: '962a24'}
    - {hull: [[-28.5, 23, 48], [-25.5, 23, 48], [-27, 24, 48], [-22, 24, 66]], colour: 'e2672e'}
    - {cylinder: {from: [-35, -15, 44], to: [-33, -15, 54], radius: [2.4, 4.6]}, facets: 8, colour: '962a24'}
    - {cylinder: {from: [-35, -16.0, 45], to: [-34, -18.0, 35], radius: [2, 1.2]}, facets: 4, colour: '962a24'}
    - {hull: [[-34, -16.6, 57], [-32, -16.6, 57], [-33, -15.4, 58], [-32, -19.4, 63]], colour: '232126'}
    - {cylinder: {from: [-35, -14.0, 45], to: [-34, -12.0, 35], radius: [2, 1.2]}, facets: 4, colour: '962a24'}
    - {hull: [[-34, -13.4, 57], [-32, -13.4, 57], [-33, -14.6, 58], [-32, -10.6, 63]], colour: '232126'}
    - {cylinder: {from: [-33, -19, 52], to: [-27, -23, 49], radius: 1.3}, facets: 4, colour: '962a24'}
    - {hull: [[-28.5, -23, 48], [-25.5, -23, 48], [-27, -24, 48], [-22, -24, 66]], colour: 'e2672e'}
