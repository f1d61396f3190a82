# Red eats green, green eats blue, and blue eats red. All also live on a broth. No cell moves unless it is pushed or stirred.
name: Rock, paper, scissors
world: {width: 800, height: 800, tickSeconds: 0.25}
fields:
  - {name: broth, mesh: 20, diffusion: 50, concentration: 0.005, decay: 0.1, sources: [{rate: 400}]}
uptake: {broth: {rate: 0.3, half: 0.003}}
traits: {speed: 0, mealsToSplit: 1, deathRate: 0.07, enemySight: 25, attackRange: 25, attackPower: 40, starveAfter: 1e6, lifetime: 1e6}
colonies:
  - {name: red, prey: [green], cells: [{count: 1000}]}
  - {name: green, prey: [blue], cells: [{count: 1000}]}
  - {name: blue, prey: [red], cells: [{count: 1000}]}
schedule:
  - {every: 1, do: place, share: 0}        # with a share of 1, it stirs the world
stop: {seconds: 600, when: lastColony}
