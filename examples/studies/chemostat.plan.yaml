scenario: chemostat.yaml
replicates: 5
vary:
  colonies.yellow.uptake.glucose.rate: [0.6, 1, 2]
  colonies.yellow.uptake.glucose.half: [0.005, 0.01]
series: {everySeconds: 1}
