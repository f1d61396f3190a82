scenario: evolution.yaml
replicates: 20
vary:
  colonies.white.parameters.field: [sugar, nothing]
series: {everySeconds: 20}
