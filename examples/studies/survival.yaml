# Cells that die only by chance.
name: Survival
world: {width: 2000, height: 2000}
traits: {deathRate: 0.1, starveAfter: 1000}
colonies:
  - {name: green, policy: idle, cells: [{count: 4000}]}
measures:
  - {name: alive, take: count}
stop: {seconds: 30}
