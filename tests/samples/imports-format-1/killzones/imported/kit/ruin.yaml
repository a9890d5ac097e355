format: 1
name: Ruin
parts:
- name: structure z1
  types: [heavy]
  mesh: ruin.2494a42e6f.stl
- name: structure z2
  types: [light]
  mesh: ruin.7d08506d7c.stl
- name: floor 1
  types: [vantage]
  mesh: ruin.0b749dd58b.stl
units: mm
