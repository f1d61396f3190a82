# ./colony run examples/extending/epidemic.yaml --allow-code --replay epidemic.html
name: epidemic
world: {width: 1500, height: 1500, tickSeconds: 0.25}
traits: {starveAfter: 1000, lifetime: 1000}
colonies:
  - {name: people, policy: idle, cells: [{count: 3000}]}
variables:
  cell: {sick: 0, infected: 0}      # is sick now; has ever been
schedule:
  - {at: 0, do: setVariable, variable: sick, value: 1, count: 15}
  - {at: 0, do: setVariable, variable: infected, value: 1, where: {sick: 1}}
  - {every: 0.25, do: place}        # stirs the world; without it, the plague spreads in waves
rules:
  - {name: plague, rule: Plague.java, parameters: {r0: 2}}
measures:
  - {name: sick, take: sum, of: sick}
  - {name: size, take: mean, of: infected}
stop: {seconds: 500}
