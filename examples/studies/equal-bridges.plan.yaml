# The nest and the food of bridges.yaml, moved to the middle, which makes both bridges 750 long.
name: Two equal bridges
scenario: bridges.yaml
replicates: 100
set:
  food.0.y: 237
  schedule.0.y: 237
series: {everySeconds: 2}
