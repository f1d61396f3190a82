# Is it better to be quick or to be tough? Both colonies start on equal ground.
format: 1
name: tortoise and hare
world: {width: 1600, height: 1200}
colonies:
  - name: tortoise
    traits: {speed: 45, maxHealth: 70, radius: 8}
    cells:
      - {x: 250, y: 250, count: 6, spread: 60}
  - name: hare
    traits: {speed: 120, radius: 4}
    mirrorOf: tortoise
food:
  - {x: 250, y: 250, regrowth: 0.5, mirror: true}
  - {count: 5, amount: 60, mirror: true}
stop: {seconds: 180, when: lastColony}
