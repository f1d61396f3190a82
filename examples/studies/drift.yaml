# Two colonies that differ in nothing share one base, which feeds about 30 cells. Neither can attack.
name: Neutral drift
world: {width: 200, height: 200, tickSeconds: 0.25, contest: lottery}
traits: {mealsToSplit: 3, feedInterval: 1, starveAfter: 12, lifetime: 30}
prey: {}
colonies:
  - {name: red, policy: forager, cells: [{count: 6}]}
  - {name: blue, policy: forager, cells: [{count: 18}]}
food:
  - {x: 100, y: 100, radius: 150, seats: 1000, amount: 10, regrowth: 5}
stop: {seconds: 1500, when: lastColony}
