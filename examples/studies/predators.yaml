# Lotka and Volterra's world. It is stirred in each tick, so who meets what goes by chance alone.
name: Predators and prey
world: {width: 1000, height: 1000, tickSeconds: 0.1}
traits: {radius: 0.1, speed: 0, mealsToSplit: 1, feedInterval: 0, feedCooldown: 0, attackCooldown: 0, starveAfter: 1e6, lifetime: 1e6}
foodKinds: [grass]
food:
  - {x: 500, y: 500, kind: grass, radius: 56.42, seats: 1e6, amount: 1e9}      # 1% of the ground
species:
  - name: rabbit
    diet: [grass]
    prey: {}
    traits: {enemySight: 0}
  - name: fox
    diet: {}
    prey: [rabbit]
    traits: {enemySight: 1.784, attackRange: 1.784, attackPower: 40, deathRate: 0.1}
colonies:
  - {name: green, policy: forager, cells: [{count: 1400, species: rabbit}]}
  - {name: red, policy: classic, cells: [{count: 1000, species: fox}]}
schedule:
  - {every: 0.1, do: place}
measures:
  - {name: rabbits, take: count, species: rabbit}
  - {name: foxes, take: count, species: fox}
stop: {seconds: 200}
