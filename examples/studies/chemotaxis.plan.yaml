scenario: chemotaxis.yaml
replicates: 10
vary:
  colonies.white.parameters.sensitivity: [0, 1]
series: {everySeconds: 10}
