scenario: duel
set: {stop.seconds: 2}
vary:
  colonies.blue.traits.speed: [30, 120]
  colonies.*.traits.speed: [70]
