# What is speed worth against attack power? Red varies, and blue keeps speed 70 and power 10.
name: Speed or power
scenario: duel
seed: 1
replicates: 40
vary:
  colonies.red.traits.speed: {min: 40, max: 120, step: 20}
  colonies.red.traits.attackPower: [5, 10, 20, 40]
series: {everySeconds: 5}
