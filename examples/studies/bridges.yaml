# Two bridges lead from the nest on the left to the food on the right. The upper one is 500 long, and the lower 1,000.
# At both ends they look alike.
name: Two bridges
world: {width: 324, height: 474, tickSeconds: 0.1}
walls:
  - {x: 24, y: 24, width: 276, height: 426}
fields:
  - {name: pheromone, mesh: 6, diffusion: 5, decay: 0.05}
traits: {radius: 1, speed: 40, mealsToSplit: 1e6, starveAfter: 1e6, lifetime: 1e6, feedCooldown: 0, attackCooldown: 0}
colonies:
  - name: orange
    policy: trail
    parameters: {field: pheromone}
    secretion: {pheromone: {max: 0.25}}      # about 40 passes make a trail as strong as the threshold
food:
  - {x: 312, y: 112, radius: 9, seats: 100, amount: 1e6}
schedule:
  - {every: 0.1, until: 14, do: addCell, colony: orange, x: 12, y: 112}
measures:
  - {name: upper, take: count, rectangle: [40, 0, 284, 24]}
  - {name: lower, take: count, rectangle: [40, 450, 284, 474]}
stop: {seconds: 500}
