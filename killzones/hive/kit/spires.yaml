# A rock that the hive has grown over. It is impassable.
format: 1
name: Spires
sizes:
  - {name: height, to: 4.6}
parts:
  - name: rock
    types: [heavy]
    colour: 76695e
    hull: [[-2.6, -0.8, 0], [-1.2, -1.8, 0], [1.6, -1.6, 0], [2.7, 0.2, 0], [1.2, 1.7, 0], [-1.8, 1.4, 0], [-1.9, -0.4, 2], [-0.8, -1.1, 2.3], [1.4, -0.9, 1.9], [1.8, 0.3, 2.1], [-0.9, 0.9, 2.4]]
  - name: chimney cluster
    types: [heavy]
    colour: 6a3d8f
    shapes:
      - hull: [[-1.6, -0.6, 1.8], [-0.3, -0.7, 1.8], [-0.2, 0.6, 1.8], [-1.4, 0.6, 1.8], [-1.2, 0, 4.6]]
      - hull: [[0.3, -0.7, 1.7], [1.4, -0.6, 1.7], [1.4, 0.4, 1.7], [0.4, 0.5, 1.7], [1.2, -0.1, 3.6]]
