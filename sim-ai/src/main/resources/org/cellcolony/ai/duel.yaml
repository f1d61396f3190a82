format: 1
name: duel
world: {width: 1600, height: 1600}
colonies:
  - name: red
    cells: [{x: 200, y: 200, count: 6, spread: 60}]
  - name: blue
    mirrorOf: red
food:
  - {x: 200, y: 200, regrowth: 0.5, mirror: true}
  - {count: 6, regrowth: 0.5, mirror: true}
stop: {seconds: 120, when: lastColony}
