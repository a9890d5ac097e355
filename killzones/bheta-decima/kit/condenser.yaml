# TER-36, TER-41. A round roof on a narrow body. Unturned, its two landings face north and south.
format: 1
name: Condenser
letter: D
per_box: 1
units: mm
sizes:
  - {name: roof height, to: 117, range: [108, 122]}
  - {name: battlement height, to: 138, range: [134, 142], stands_on: roof height, parts: [battlements]}
  - {name: body width, along: x, from: -45, to: 45, centred: true, range: [82, 100], parts: [body]}
  - {name: battlement's span from west to east, along: x, from: 36.3, to: 70.4, centred: true, range: [28, 40], parts: [battlements]}
  - {name: battlement's span from west to east, along: x, from: -70.4, to: -36.3, centred: true, parts: [battlements]}
parts:
  - {name: body, types: [heavy], colour: 5f7f86, facets: 16, cylinder: {from: [0, 0, 0], to: [0, 0, 112], radius: 45}}
  - name: roof
    types: [vantage, accessible]
    colour: 7f8b8f
    extrude: {from: 112, to: 117, outline: [[30, -89], [38.4, -78.6], [58.5, -65], [74.2, -46.4], [84.1, -24.1], [87.5, 0], [84.1, 24.1], [74.2, 46.4], [58.5, 65], [38.4, 78.6], [30, 89], [-30, 89], [-38.4, 78.6], [-58.5, 65], [-74.2, 46.4], [-84.1, 24.1], [-87.5, 0], [-84.1, -24.1], [-74.2, -46.4], [-58.5, -65], [-38.4, -78.6], [-30, -89]]}
  - name: inner ledge   # 5 mm high on the plastic, but the rules treat the roof as flat
    types: [exposed, insignificant]
    colour: 8f8d72
    facets: 16
    cylinder: {from: [0, 0, 117], to: [0, 0, 117.4], radius: 45}
  - name: battlements
    types: [light]
    colour: 80604f
    shapes:
      - extrude: {from: 117, to: 138, outline: [[68.5, 48.9], [70.4, 51.2], [38.2, 78.2], [36.3, 75.9]]}
      - extrude: {from: 117, to: 138, outline: [[-36.3, 75.9], [-38.2, 78.2], [-70.4, 51.2], [-68.5, 48.9]]}
      - extrude: {from: 117, to: 138, outline: [[-68.5, -48.9], [-70.4, -51.2], [-38.2, -78.2], [-36.3, -75.9]]}
      - extrude: {from: 117, to: 138, outline: [[36.3, -75.9], [38.2, -78.2], [70.4, -51.2], [68.5, -48.9]]}
