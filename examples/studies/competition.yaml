# The vessel of chemostat.yaml, with two species. Blue grows slowly at best, but makes do with little.
name: Competition for one nutrient
world: {width: 400, height: 400, tickSeconds: 0.1}
fields:
  - {name: glucose, mesh: 20, diffusion: 2000, concentration: 0.05, decay: 0.05, sources: [{rate: 400}]}
traits: {radius: 2, mealsToSplit: 5, deathRate: 0.05, starveAfter: 1e6, lifetime: 1e6, feedCooldown: 0, attackCooldown: 0}
colonies:
  - {name: red, policy: idle, uptake: {glucose: {rate: 2, half: 0.02}}}
  - {name: blue, policy: idle, uptake: {glucose: {rate: 0.8, half: 0.002}}}
schedule:
  - {every: 0.2, until: 14, do: addCell, colony: red, count: 1}
  - {every: 0.2, until: 14, do: addCell, colony: blue, count: 1}
  - {every: 2, do: place}
measures:
  - {name: level, take: mean, of: glucose}
stop: {seconds: 2000, when: lastColony}
