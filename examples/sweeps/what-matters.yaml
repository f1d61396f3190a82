# How much of the outcome is down to red's policy, its traits, the food, and chance? Sobol indices, by Saltelli's scheme.
name: What matters
scenario: duel
set: {stop.seconds: 90}
vary:
  colonies.red.policy: [classic, raider]
  colonies.red.traits.speed: {min: 40, max: 120}
  colonies.red.traits.attackPower: {min: 2.5, max: 40, scale: log}
  food.1.count: {min: 2, max: 10}
sample: {method: sobol, count: 512}
