# A stand-in for a super-heavy walker. Told by its size and humped shell. 6.5" tall.
# Its guns, forward, left and up in inches:
#   right arm [1.9, -2.1, 4]
#   left arm [1.5, 2.1, 3.8]
format: 1
name: Knight
miniature:
  base: [170, 105]
  facets: 8
  colour: 56606b
  head: {centre: [33, 0, 125], radius: [11, 9, 9], facets: 10, colour: d9cdb0}
  body:
    # shell, trunk and exhausts
    - hull: [[-38, 30, 131], [-38, -30, 131], [30, 34, 131], [30, -34, 131], [40, 14, 136], [40, -14, 136], [-34, 24, 156], [-34, -24, 156], [16, 26, 156], [16, -26, 156], [30, 10, 154], [30, -10, 154], [-26, 10, 165.1], [-26, -10, 165.1], [10, 10, 165.1], [10, -10, 165.1]]
    - {box: [[-39, -35, 128], [31, 35, 132]], colour: b08d3c}
    - {box: [[-26, -22, 100], [22, 22, 131]], colour: 4b5158}
    - {box: [[41, -6, 125], [44.4, 6, 128]], colour: 9c2a24}
    - {cylinder: {from: [-40, 13, 112], to: [-42, 13, 156], radius: 5}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-40, -13, 112], to: [-42, -13, 156], radius: 5}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [0, 0, 80], to: [0, 0, 100], radius: [17, 13]}, colour: 2b2e33}
    - {hull: [[18, 9, 88], [18, -9, 88], [15, 9, 88], [15, -9, 88], [22, 7, 48], [22, -7, 48], [20, 7, 48], [20, -7, 48]], colour: 9c2a24}
    # legs
    - {cylinder: {from: [0, 14, 86], to: [26, 26, 54], radius: [9, 8]}, facets: 6, colour: 2b2e33}
    - cylinder: {from: [27, 26, 60], to: [22, 27, 12], radius: [11, 14]}
    - {cylinder: {from: [22, 27, 3], to: [22, 27, 13], radius: [20, 13]}, facets: 6, colour: 4b5158}
    - {cylinder: {from: [0, -14, 86], to: [-10, -26, 54], radius: [9, 8]}, facets: 6, colour: 2b2e33}
    - cylinder: {from: [-9, -26, 60], to: [-22, -27, 12], radius: [11, 14]}
    - {cylinder: {from: [-22, -27, 3], to: [-22, -27, 13], radius: [20, 13]}, facets: 6, colour: 4b5158}
    # shoulders, cannon and chain blade
    - {hull: [[-22, 34, 126], [22, 34, 126], [-20, 68, 120], [20, 68, 120], [-16, 34, 150], [16, 34, 150], [-14, 60, 142], [14, 60, 142]], colour: 7c2422}
    - {cylinder: {from: [0, 52, 128], to: [0, 53, 104], radius: 7}, facets: 6, colour: 2b2e33}
    - {hull: [[-22, -34, 126], [22, -34, 126], [-20, -68, 120], [20, -68, 120], [-16, -34, 150], [16, -34, 150], [-14, -60, 142], [14, -60, 142]], colour: 7c2422}
    - {cylinder: {from: [0, -52, 128], to: [0, -53, 104], radius: 7}, facets: 6, colour: 2b2e33}
    - {box: [[-18, -63, 91], [30, -43, 112]], colour: 4b5158}
    - {cylinder: {from: [30, -53, 101.6], to: [82, -53, 101.6], radius: [7, 5.6]}, colour: 9aa1a8}
    - {cylinder: {from: [82, -53, 101.6], to: [92, -53, 101.6], radius: 8}, colour: b08d3c}
    - {box: [[-16, 45, 88], [18, 61, 108]], colour: 4b5158}
    - {extrude: {along: y, from: 49, to: 57, outline: [[18, 88], [80, 82], [90, 92], [82, 102], [18, 106]]}, colour: b08d3c}
    - {extrude: {along: y, from: 52, to: 54, outline: [[20, 84], [82, 77], [95, 92], [80, 96]]}, colour: 9aa1a8}
