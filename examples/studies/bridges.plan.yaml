scenario: bridges.yaml
replicates: 100
vary:
  colonies.orange.parameters.sensitivity: [2, 0]
series: {everySeconds: 2}
