scenario: predators.yaml
replicates: 10
vary:
  species.fox.traits.deathRate: [0.1, 0.2]
series: {everySeconds: 1}
