scenario: drift.yaml
replicates: 400
vary:
  world.contest: [lottery, hunger]
  colonies.blue.cells.0.count: [6, 18, 54]
