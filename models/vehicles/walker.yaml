# A stand-in for any walker. Told by its squat box on two legs. 3" tall.
# Its guns, forward, left and up in inches:
#   right arm [0.9, -1.1, 2]
#   left arm [0.7, 1.1, 1.6]
format: 1
name: Walker
miniature:
  base: 60
  facets: 8
  colour: 7d858d
  head: {centre: [15, 0, 60], radius: [5, 6, 5], facets: 10, colour: b08d3c}
  body:
    # hull and exhausts
    - hull: [[-14, 18, 42], [-14, -18, 42], [11, 16, 42], [11, -16, 42], [16, 18, 54], [16, -18, 54], [12, 18, 70], [12, -18, 70], [-14, 18, 72], [-14, -18, 72]]
    - {box: [[-22, -12, 44], [-14, 12, 66]], colour: 4b5158}
    - {cylinder: {from: [-19, 8, 66], to: [-19, 8, 76.2], radius: 2.8}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [-19, -8, 66], to: [-19, -8, 76.2], radius: 2.8}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [0, 0, 32], to: [0, 0, 42], radius: 9}, colour: 2b2e33}
    # legs
    - {cylinder: {from: [0, 7, 34], to: [7, 15, 22], radius: [5, 5]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [7, 15, 26], to: [3, 16, 7], radius: [6, 7.6]}, facets: 6}
    - {box: [[-6, 9, 3], [16, 23, 8]], colour: 4b5158}
    - {box: [[-9, 18, 54], [9, 32, 68]], colour: 4b5158}
    - {cylinder: {from: [0, -7, 34], to: [1, -15, 22], radius: [5, 5]}, facets: 6, colour: 2b2e33}
    - {cylinder: {from: [1, -15, 26], to: [-3, -16, 7], radius: [6, 7.6]}, facets: 6}
    - {box: [[-12, -9, 3], [10, -23, 8]], colour: 4b5158}
    - {box: [[-9, -18, 54], [9, -32, 68]], colour: 4b5158}
    # cannon and fist
    - {box: [[-8, -33, 45], [14, -22, 55]], colour: 2b2e33}
    - {cylinder: {from: [14, -28, 50.8], to: [36, -28, 50.8], radius: [3.8, 3.2]}, facets: 6, colour: 9aa1a8}
    - {cylinder: {from: [0, 26, 56], to: [-1, 28, 43], radius: [4, 4]}, facets: 6}
    - {cylinder: {from: [-1, 28, 43], to: [13, 28, 41], radius: [4, 5]}, facets: 6}
    - {box: [[12, 22, 35], [23, 34, 47]], colour: 4b5158}
