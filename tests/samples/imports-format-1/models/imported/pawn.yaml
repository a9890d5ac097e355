format: 1
name: Pawn
miniature:
  base: 25
  base_height: 3
  head:
    centre: [0, 0, 30]
    radius: 2.7
  body:
  - {mesh: pawn.85fd8b2aad.stl}
