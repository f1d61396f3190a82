scenario: duel
seed: 5
set: {stop.seconds: 1}
vary:
  traits.speed: {min: 10, max: 200, scale: log}
  food.0.seats: {min: 1, max: 30, scale: log}
  traits.armour: {min: 1, max: 10, scale: log, count: 4}
together: [traits.speed, traits.armour]
sample: {method: sobol, count: 2}
