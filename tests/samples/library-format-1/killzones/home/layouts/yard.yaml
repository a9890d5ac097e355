# A layout as format 1 has it. Never edit it: later releases must open it whole.
format: 1
name: Yard
board: [20, 20]
terrain:
  - {piece: home/crate, at: [8, 4.2]}
