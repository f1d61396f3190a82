format: 1
name: siege
world: {width: 1800, height: 1200}
walls:
  # The keep, with a gate on each side.
  - {points: [[740, 560], [740, 440], [1060, 440], [1060, 560], [1035, 560], [1035, 465], [765, 465], [765, 560]]}
  - {points: [[740, 640], [740, 760], [1060, 760], [1060, 640], [1035, 640], [1035, 735], [765, 735], [765, 640]]}
  - {x: 520, y: 180, width: 30, height: 300}
  - {x: 1250, y: 720, width: 30, height: 300}
  - {x: 520, y: 820, radius: 70}
  - {x: 1280, y: 380, radius: 70}
objectives:
  - {x: 900, y: 600, radius: 70}
  - {x: 900, y: 180, radius: 70}
  - {x: 900, y: 1020, radius: 70}
traits: {starveAfter: 40, lifetime: 200}
species:
  - name: knight
    traits: {radius: 7, maxHealth: 70, armour: 3, speed: 60}
    abilities:
      - {trigger: hurt, effect: taunt, seconds: 2, cooldown: 4}
  - name: archer
    traits: {radius: 4, maxHealth: 25, attackRange: 90, attackPower: 8}
    abilities:
      - {trigger: strike, target: other, effect: slow, amount: 0.5, seconds: 1.5}
  - name: healer
    traits: {attackPower: 4}
    abilities:
      - {trigger: every, every: 2, target: allies, within: 70, effect: heal, amount: 6}
  - name: wasp
    traits: {radius: 3, maxHealth: 20, speed: 110, flight: true}
    abilities:
      - {trigger: death, target: enemies, within: 35, effect: damage, amount: 12}
  - name: golem
    traits: {radius: 16, maxHealth: 400, armour: 4, regeneration: 3, attackPower: 22, splashRadius: 22, speed: 30}
    abilities:
      - {trigger: death, effect: food, amount: 40}
colonies:
  - name: red
    policy: conqueror
    cells:
      - {x: 200, y: 600, count: 5, spread: 70, species: knight}
      - {x: 200, y: 600, count: 5, spread: 70, species: archer}
      - {x: 200, y: 600, count: 2, spread: 70, species: healer}
      - {x: 200, y: 600, count: 3, spread: 70, species: wasp}
  - name: blue
    policy: conqueror
    mirrorOf: red
  - name: guardians
    neutral: true
    traits: {starveAfter: 1e6, lifetime: 1e6, enemySight: 110, foodSight: 0, mealsToSplit: 1e6}
    cells:
      - {x: 900, y: 600, count: 3, spread: 40, species: golem}
      - {x: 900, y: 180, count: 2, spread: 30, species: golem}
      - {x: 900, y: 1020, count: 2, spread: 30, species: golem}
food:
  - {x: 200, y: 600, amount: 200, seats: 16, regrowth: 4, mirror: true}
  - {x: 330, y: 250, regrowth: 1, mirror: true}
  - {x: 330, y: 950, regrowth: 1, mirror: true}
stop: {seconds: 240, when: objectives}
