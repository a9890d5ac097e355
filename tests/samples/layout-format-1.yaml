format: 1
name: Sample layout
board: [20, 10]
terrain:
- name: Heap
  piece: volkus/light-rubble-i
  at: [5, 1]
  group: corner
- name: Slab
  piece: volkus/heavy-rubble-g
  at: [9, 1]
  rotate: 90
  group: corner
drop_zones:
- name: P1
  area:
  - [0, 0]
  - [3, 10]
- name: P2
  area:
  - [17, 0]
  - [20, 10]
surface: volkus
markers:
- name: objective
  kind: objective
  at: [10, 5]
card:
  file: card.jpg
  corners:
  - [0, 8]
  - [16, 8]
  - [16, 0]
  - [0, 0]
files:
  "card.jpg": 'eJz7f+P/AwYBLzdPNwZGRgYGRiBk+H+bwZmBhRkImEAkCwsLKxsXGxsrKxsPByc7Fx8PPx8fDy8vv6CYML+AqCAvr7CUsKi4hKSkJL+QtKy0hKyYhKQEyBBGoFY2VjZuNjZuCQFeAQmSwf8DDIIcDBwMAsyMSgxMgozMgoz/jzDIA93JyggGDFDAyMQMdCQ7BycXN1DBVgEGJkaw61lZWViAsrVAeQYWQVYhRUNHNuHARHalQhGjxokLOZSdNh4UDbr4QcU4qaiJk0sM6AspVTV1DU0tE1MzcwtLK2cXVzd3D0+v4JDQsPCIyKjklNS09IzMrOKS0rLyisqq5pbWtvaOzq5Jk6dMnTZ9xsxZixYvWbps+YqVqzZt3rJ12/YdO3cdOnzk6LHjJ06eunT5ytVr12/cvPXw0eMnT589f/Hy1cdPn798/fb9x89fIH8xMjAzwgBWfwkC/cXEwsLMwg7yFyNTOUiBIAuroiGbkGMge2KhsJJRI4eI08SFGw9yKhsHfRBNKrrIJaZi8lD1I8hrYJ8R57EmsnwG9xjCX7cYeJgZgZHHLMhgz/CxSmPRfk37/f3/bwIA49XGUw=='
