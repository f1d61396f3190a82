# ./colony run examples/extending/seasons.yaml --allow-code --replay seasons.html
name: seasons
world: {width: 1000, height: 1000}
colonies:
  - {name: green, policy: forager, cells: [{count: 40}]}
food:
  - {x: 200, y: 200, amount: 20, seats: 30, regrowth: 3, grid: {columns: 3, rows: 3, spacing: 300}}
variables:
  world: {warmth: 1}
rules:
  - {name: seasons, rule: Seasons.java, parameters: {year: 120}}
schedule:                           # in the second winter, ice cuts off the west
  - {at: 165, do: addWall, x: 340, y: 0, width: 20, height: 1000}
  - {at: 210, do: removeWall, x: 350, y: 500}
measures:
  - {name: warmth, of: warmth}
  - {name: west, take: count, rectangle: [0, 0, 350, 1000]}
  - {name: hunger, take: mean, of: hunger}
  - {name: crowding, measure: Crowding.java}
stop: {seconds: 360}
