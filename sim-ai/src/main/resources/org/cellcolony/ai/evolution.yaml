# Feeding a second sooner costs four seconds of reserves. Seats go to the longest unfed, so in this crowd
# reserves win, and the interval climbs. With seats for all it falls.
format: 1
name: evolution
world: {width: 1200, height: 1200}
traits: {feedInterval: 4, starveAfter: 20}
mutation:
  feedInterval: {min: 1, max: 7, step: 0.4, cost: {starveAfter: 4}}
colonies:
  - name: grazers
    policy: forager
    cells: [{count: 60}]
food:
  - {x: 150, y: 150, seats: 8, regrowth: 4, grid: {columns: 4, rows: 4, spacing: 300}}
stop: {seconds: 300}
