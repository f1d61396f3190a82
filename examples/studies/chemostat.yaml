# A stirred vessel. Medium with a concentration of 0.05 flows in, and washes out 5% of the nutrient and the cells a second.
name: A chemostat
world: {width: 400, height: 400, tickSeconds: 0.1}
fields:
  - name: glucose
    mesh: 20
    diffusion: 2000
    concentration: 0.05
    decay: 0.05
    sources: [{rate: 400}]                  # 0.05 a second x 0.05 x the area of 160,000
traits: {radius: 2, mealsToSplit: 5, deathRate: 0.05, starveAfter: 1e6, lifetime: 1e6, feedCooldown: 0, attackCooldown: 0}
colonies:
  - name: yellow
    policy: idle
    uptake: {glucose: {rate: 1, half: 0.005}}
schedule:
  - {every: 0.2, until: 14, do: addCell, colony: yellow, count: 3}     # one by one, so that they do not split in step
  - {every: 2, do: place}                                              # stirs the cells
measures:
  - {name: level, take: mean, of: glucose}
stop: {seconds: 600}
