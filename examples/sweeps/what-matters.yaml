# Which of red's traits matter, and does that depend on its policy? A Latin hypercube, crossed with a list.
name: What matters
scenario: duel
replicates: 2
vary:
  colonies.red.policy: [classic, raider]
  colonies.red.traits.speed: {min: 40, max: 120}
  colonies.red.traits.attackPower: {min: 5, max: 40}
  food.1.count: {min: 2, max: 10, step: 1}
sample: {method: lhs, count: 200}
