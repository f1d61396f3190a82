# Two colonies that differ in nothing share five seats, which keep about 20 cells alive. Neither can attack.
name: Neutral drift
world: {width: 200, height: 200, tickSeconds: 0.25, contest: lottery}
prey: {}
colonies:
  - {name: red, policy: forager, cells: [{count: 6}]}
  - {name: blue, policy: forager, cells: [{count: 6}]}
food:
  - {x: 100, y: 100, radius: 150, seats: 5, regrowth: 5}
stop: {seconds: 1500, when: lastColony}
