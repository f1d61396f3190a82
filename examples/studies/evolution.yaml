# Cells live on a sugar that leaks from the middle. They start blind to it, but their sensitivity is a gene.
name: The evolution of chemotaxis
world: {width: 600, height: 600, tickSeconds: 0.1}
fields:
  - {name: sugar, mesh: 10, diffusion: 300, decay: 0.1, sources: [{circle: [300, 300, 60], rate: 150}]}
  - {name: nothing, mesh: 600}
traits: {radius: 1.5, speed: 40, deathRate: 0.03, starveAfter: 1e6, lifetime: 1e6}
colonies:
  - name: white
    policy: chemotaxis
    parameters: {field: sugar, sensitivity: 0}
    genes: {sensitivity: {min: -10, max: 10, step: 0.3}}
    uptake: {sugar: {rate: 1, half: 0.01}}
    cells: [{count: 300}]
measures:
  - {name: sensitivity, take: mean, of: sensitivity}
stop: {seconds: 600}
