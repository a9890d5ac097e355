# TER-53. It stands on a grid node. Its foot is from the layout card; its shape is our own.
format: 1
name: Pillar
sizes:
  - {name: height, to: 2.36}
parts:
  - types: [heavy, wall]
    pillar: true
    colour: 5d6670
    shapes:
      - hull: [[-0.55, -0.55, 0], [0.55, -0.55, 0], [0.55, 0.55, 0], [-0.55, 0.55, 0], [-0.55, -0.55, 2.36], [0.55, -0.55, 2.36], [0.55, 0.55, 2.36], [-0.55, 0.55, 2.36], [-0.4, -0.4, 2.55], [0.4, -0.4, 2.55], [0.4, 0.4, 2.55], [-0.4, 0.4, 2.55]]
