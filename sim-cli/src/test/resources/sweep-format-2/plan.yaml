format: 1
name: Fixture
scenario: evolution
seed: 7
replicates: 2
set: {stop.seconds: 20}
vary:
  traits.speed: {min: 40, max: 90}
  traits.attackPower: [-1, 10]
sample: {method: lhs, count: 3}
series: {everySeconds: 10}
