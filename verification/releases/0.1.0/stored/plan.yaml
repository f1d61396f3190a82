name: Half done
scenario: scenario.yaml
seed: 11
replicates: 2
set: {stop.seconds: 15}
vary:
  colonies.blue.policy: [raider, network.json]
  traits.attackCooldown: {min: 0.5, max: 2}
sample: {method: lhs, count: 2}
series: {everySeconds: 5}
