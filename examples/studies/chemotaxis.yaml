# A scent leaks from the middle and decays. The cells run and tumble.
name: Chemotaxis
world: {width: 600, height: 600, tickSeconds: 0.1}
fields:
  - {name: scent, mesh: 10, diffusion: 500, decay: 0.05, sources: [{circle: [300, 300, 40], rate: 100}]}
traits: {radius: 0.5, speed: 40, starveAfter: 1e6, lifetime: 1e6}
colonies:
  - name: white
    policy: chemotaxis
    parameters: {field: scent, sensitivity: 1}
    cells: [{count: 500}]
measures:
  - {name: near, take: count, circle: [300, 300, 100]}
  - {name: scentNear, take: sum, of: scent, circle: [300, 300, 100]}
stop: {seconds: 300}
