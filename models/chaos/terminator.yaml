# UN-88. Told by its tusks and the spikes on its back. 1.7" tall.
format: 1
name: Chaos Terminator
miniature:
  base: 40
  facets: 8
  colour: 691a1c
  head: {centre: [4.8, 0, 32.6], radius: 2.9, facets: 8, colour: b08d3c}
  body:
    # hood, tusks and spikes
    - sphere: {centre: [-1.4, 0, 31.6], radius: [7.4, 8, 7.4]}
    - {hull: [[5.7, 1.7, 32], [6.5, 1, 30.5], [5.8, 2.8, 30.5], [12, 4, 33]], colour: d9cdb0}
    - {hull: [[5.7, -1.7, 32], [5.8, -2.8, 30.5], [6.5, -1, 30.5], [12, -4, 33]], colour: d9cdb0}
    - {hull: [[-2.5, -3.6, 35.5], [-4.4, -4.9, 34.8], [-2.1, -5.9, 34.8], [-4, -7.2, 42]], colour: b08d3c}
    - {hull: [[-1.6, -1.6, 35.2], [-3.7, -0.4, 34.9], [-3.7, -2.8, 34.9], [-4, -2.4, 43.2]], colour: b08d3c}
    - {hull: [[-1.6, 1.6, 35.2], [-3.7, 2.8, 34.9], [-3.7, 0.4, 34.9], [-4, 2.4, 43.2]], colour: b08d3c}
    - {hull: [[-2.5, 3.6, 35.5], [-2.1, 5.9, 34.8], [-4.4, 4.9, 34.8], [-4, 7.2, 42]], colour: b08d3c}
    # armour
    - {cylinder: {from: [0, 0, 18], to: [0, 0, 28], radius: [4.6, 6.6]}, colour: '232126'}
    - {sphere: {centre: [0, 10, 32.6], radius: [5, 4.2, 4.6]}, colour: '232126'}
    - {cylinder: {from: [0, 10.2, 29], to: [0, 10.2, 30.8], radius: 5}, facets: 6, colour: b08d3c}
    - {hull: [[0, 10.9, 35.8], [1.4, 12.5, 34], [-1.4, 12.5, 34], [0, 17, 39]], colour: b08d3c}
    - {sphere: {centre: [0, -10, 32.6], radius: [5, 4.2, 4.6]}, colour: '232126'}
    - {cylinder: {from: [0, -10.2, 29], to: [0, -10.2, 30.8], radius: 5}, facets: 6, colour: b08d3c}
    - {hull: [[0, -10.9, 35.8], [-1.4, -12.5, 34], [1.4, -12.5, 34], [0, -17, 39]], colour: b08d3c}
    - {cylinder: {from: [0, 3.3, 20], to: [2.4, 6, 11.7], radius: [3.6, 3.4]}, facets: 6}
    - {cylinder: {from: [2.4, 6, 11.7], to: [1.8, 7.2, 4], radius: [3.4, 4]}, facets: 6}
    - {cylinder: {from: [0, -3.3, 20], to: [-0.9, -6, 11.7], radius: [3.6, 3.4]}, facets: 6}
    - {cylinder: {from: [-0.9, -6, 11.7], to: [-3, -7.2, 4], radius: [3.4, 4]}, facets: 6}
    - {box: [[-2, 3.4, 3], [7.2, 11, 5.2]], colour: '232126'}
    - {box: [[-6.8, -11, 3], [2.4, -3.4, 5.2]], colour: '232126'}
    # combi-bolter and sword
    - {cylinder: {from: [0, -10.6, 30], to: [1, -12.4, 24], radius: [2.8, 2.5]}, facets: 6}
    - {cylinder: {from: [1, -12.4, 24], to: [8, -11, 24], radius: [2.5, 2.3]}, facets: 6}
    - {box: [[6, -13.4, 24], [16, -8.6, 28]], colour: 2b2e33}
    - {box: [[16, -12.8, 25.4], [18.4, -9.2, 27.2]], colour: b08d3c}
    - {cylinder: {from: [0, 10.6, 30], to: [0, 13.4, 23.6], radius: [2.8, 2.5]}, facets: 6}
    - {cylinder: {from: [0, 13.4, 23.6], to: [6, 14, 22], radius: [2.5, 2.4]}, facets: 6}
    - {hull: [[4.9, 13.8, 22.8], [7.2, 13.5, 20], [7, 14.9, 20], [15.3, 15.3, 31.4], [17.6, 15, 28.6], [17.4, 16.3, 28.6], [20, 16, 33]], colour: 9aa1a8}
