# CU-25. Every street is 6" wide or more, and nothing stands within 3" of an edge.
format: 1
name: Town
notes: A ruined town for classic Warhammer 40,000, with streets wide enough for tanks.
board: [72, 48]
surface: volkus
terrain:
  - {name: Chapel, piece: town/chapel-ruin, at: [36, 24]}
  - {name: South-west works, piece: town/works-ruin, at: [11, 9.5]}
  - {name: North-east works, piece: town/works-ruin, at: [61, 38.5]}
  - {name: South terrace, piece: town/terrace-ruin, at: [30.5, 10.4]}
  - {name: North terrace, piece: town/terrace-ruin, at: [41.5, 37.6]}
  - {name: West terrace, piece: town/terrace-ruin, at: [12, 27.6], rotate: 270}
  - {name: East terrace, piece: town/terrace-ruin, at: [60, 20.4], rotate: 270}
  - {name: South house, piece: town/house-ruin, at: [47.5, 6.6]}
  - {name: North house, piece: town/house-ruin, at: [24.5, 41.4]}
  - {name: West barricade, piece: town/barricade, at: [22, 25], rotate: 90}
  - {name: East barricade, piece: town/barricade, at: [50, 23], rotate: 270}
