# UN-89, UN-90, UN-92. A gun is placed forward, left and up from the middle of the hull's floor.
format: 1
vehicles:
  - name: Chimera
    bs: 3
    armour: [12, 10, 10]
    hp: 3
    hull: [4.7, 3.6]
    guns:
      - {weapon: Multi-laser, mount: turret, at: [0.6, 0, 2.05]}
      - {weapon: Heavy bolter, mount: hull, at: [2.2, 0.5, 1.25]}
    rules: [Searchlight, Smoke Launchers]
    carries: 12
    access: rear
    fire_points: 2
    miniature: vehicles/chimera
  - name: Leman Russ
    bs: 3
    armour: [14, 13, 10]
    hp: 3
    hull: [4.7, 3.2]
    guns:
      - {weapon: Battle cannon, mount: turret, at: [0.2, 0, 2.3]}
      - {weapon: Heavy bolter, mount: hull, at: [2.1, 0.4, 1.5]}
      - {weapon: Heavy bolter, mount: left sponson, at: [0.5, 1.85, 1.05]}
      - {weapon: Heavy bolter, mount: right sponson, at: [0.5, -1.85, 1.05]}
    rules: [Heavy Vehicle, Searchlight, Smoke Launchers]
    access: [front, side, rear]  # for a crew (HR-76)
    miniature: vehicles/leman-russ
  - name: Rhino
    bs: 4
    armour: [11, 11, 10]
    hp: 3
    hull: [4.6, 3.1]
    guns: [{weapon: Storm bolter, mount: pintle, at: [1.1, -0.5, 1.9]}]
    rules: [Searchlight, Smoke Launchers]
    carries: 10
    takes_bulky: false
    access: [side, rear]
    fire_points: 2
    miniature: vehicles/rhino
