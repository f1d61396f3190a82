# A puff of gas spreads. Walls that are thinner than a square seal a dye into one corner.
name: A puff
world: {width: 1500, height: 1500}
colonies: [{name: nobody}]
walls:
  - {x: 299, y: 0, width: 1, height: 300}
  - {x: 0, y: 299, width: 300, height: 1}
fields:
  - {name: gas, mesh: 12, diffusion: 1000, sources: [{x: 750, y: 750, amount: 5000}]}
  - {name: dye, mesh: 12, diffusion: 1000, sources: [{x: 220, y: 220, amount: 100}]}
measures:
  - {name: sdX, take: sd, of: gas.x}
  - {name: sdY, take: sd, of: gas.y}
  - {name: dyeInside, take: sum, of: dye, rectangle: [0, 0, 300, 300]}
  - {name: gasInside, take: sum, of: gas, rectangle: [0, 0, 300, 300]}
stop: {seconds: 20, when: never}
