format: 1
name: classic
world: {width: 2000, height: 2000}
colonies:
  - name: red
    cells: [{x: 110, y: 100}, {x: 100, y: 100}, {x: 100, y: 110}]
  - name: blue
    cells: [{x: 1000, y: 1000}, {x: 1010, y: 1000}, {x: 1000, y: 1010}]
food:
  - {x: 120, y: 120}
  - {x: 130, y: 120}
  - {x: 120, y: 130}
  - {x: 1010, y: 1010}
  - {x: 900, y: 950}
  - {x: 1000, y: 950}
  - {x: 300, y: 300}
  - {x: 320, y: 320}
  - {x: 600, y: 600}
  - {x: 580, y: 620}
