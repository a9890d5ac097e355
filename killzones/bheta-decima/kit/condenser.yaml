# TER-36, TER-41. Its widths are from the layout card. Its heights and its shape are estimates.
format: 1
name: Condenser
per_box: 1
sizes:
  - {name: roof height, to: 3.0, estimated: true}
  - {name: battlement height, to: 3.75, estimated: true, parts: [battlements]}
parts:
  - name: body
    types: [heavy]
    colour: 5f7f86
    shapes:
      - {cylinder: {from: [0, 0, 0], to: [0, 0, 0.5], radius: [3.45, 3.2]}, facets: 12}
      - {cylinder: {from: [0, 0, 0], to: [0, 0, 2.85], radius: 3.2}, facets: 12}
  - name: roof
    types: [vantage, accessible]
    colour: 7f8b8f
    extrude: {from: 2.85, to: 3.0, outline: [[3.45, 0], [2.99, 1.72], [1.73, 2.99], [0, 3.45], [-1.72, 2.99], [-2.99, 1.72], [-3.45, 0], [-2.99, -1.73], [-1.73, -2.99], [0, -3.45], [1.73, -2.99], [2.99, -1.73]]}
  - name: inner ledge   # under 1 mm high, so that the roof is flat for a base
    types: [exposed, insignificant]
    colour: 8f8d72
    extrude: {from: 3.0, to: 3.015, outline: [[1.8, 0], [1.56, 0.9], [0.9, 1.56], [0, 1.8], [-0.9, 1.56], [-1.56, 0.9], [-1.8, 0], [-1.56, -0.9], [-0.9, -1.56], [0, -1.8], [0.9, -1.56], [1.56, -0.9]]}
  - name: battlements
    types: [light]
    colour: 80604f
    shapes:
      - extrude: {from: 3.0, to: 3.75, outline: [[3.45, 0], [2.99, 1.72], [2.77, 1.6], [3.2, 0]]}
      - extrude: {from: 3.0, to: 3.75, outline: [[1.73, 2.99], [0, 3.45], [0, 3.2], [1.6, 2.77]]}
      - extrude: {from: 3.0, to: 3.75, outline: [[-1.72, 2.99], [-2.99, 1.72], [-2.77, 1.6], [-1.6, 2.77]]}
      - extrude: {from: 3.0, to: 3.75, outline: [[-3.45, 0], [-2.99, -1.73], [-2.77, -1.6], [-3.2, 0]]}
      - extrude: {from: 3.0, to: 3.75, outline: [[-1.73, -2.99], [0, -3.45], [0, -3.2], [-1.6, -2.77]]}
      - extrude: {from: 3.0, to: 3.75, outline: [[1.73, -2.99], [2.99, -1.73], [2.77, -1.6], [1.6, -2.77]]}
