scenario: survival.yaml
replicates: 20
vary:
  world.tickSeconds: [0.05, 2]
series: {everySeconds: 10}
