scenario: competition.yaml
replicates: 20
vary:
  colonies.red.uptake.glucose.half: [0.02, 0.004]
