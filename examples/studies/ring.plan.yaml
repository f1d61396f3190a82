scenario: ring.yaml
replicates: 20
vary:
  schedule.0.share: [0, 1]
