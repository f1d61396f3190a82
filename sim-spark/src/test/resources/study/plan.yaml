scenario: ford.yaml
seed: 7
replicates: 15
vary:
  traits.speed: [50, 90]
  colonies.blue.policy: [classic, "grazer.jar:Grazer"]
series: {everySeconds: 5}
