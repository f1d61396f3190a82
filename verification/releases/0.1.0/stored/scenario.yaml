name: Fährte
seed: 7
world:
  tickSeconds: 0.05
  maxCells: 500
map:
  tileSize: 80
  legend:
    "~":
      speed: 0.5
      cost: 3
    ^:
      damage: 2
    f:
      food:
        amount: 60
        regrowth: 2
        seats: 8
        radius: 70
    o:
      objective:
        radius: 50
    g:
      cells:
        colony: wild
        count: 2
        spread: 20
        species: golem
  rows:
    - '..........'
    - .f..#..~~.
    - '....#.....'
    - ..^..og...
    - '.....#..f.'
    - '.....#....'
walls:
  - x: 60
    "y": 380
    width: 90
    height: 20
  - x: 700
    "y": 60
    radius: 25
  - points:
      -   - 250
          - 400
      -   - 300
          - 400
      -   - 275
          - 440
objectives:
  - x: 400
    "y": 40
    radius: 30
traits:
  starveAfter: 40
  feedInterval: 2
mutation:
  speed:
    min: 20
    max: 140
    step: 10
    chance: 0.9
    cost:
      maxHealth: -0.1
species:
  - name: archer
    traits:
      attackRange: 60
      attackPower: 3
    abilities:
      - trigger: strike
        target: other
        effect: slow
        amount: 0.5
        seconds: 3
        cooldown: 1
      - trigger: every
        every: 2
        target: allies
        within: 60
        effect: heal
        amount: 2
        uses: 5
  - name: wasp
    traits:
      flight: true
      radius: 3
    abilities:
      - trigger: death
        target: enemies
        within: 30
        effect: damage
        amount: 5
  - name: golem
    traits:
      radius: 12
      maxHealth: 400
      armour: 1
      regeneration: 1
      attackPower: 2
      splashRadius: 15
    abilities:
      - trigger: every
        every: 1
        effect: taunt
        seconds: 3
        cooldown: 2
      - trigger: death
        effect: food
        amount: 10
colonies:
  - name: red
    policy: conqueror
    parameters:
      bandSize: 4
    cells:
      - x: 120
        "y": 120
        count: 8
        spread: 50
        species: archer
      - x: 200
        "y": 60
        count: 2
        species: wasp
        grid:
          columns: 2
          rows: 1
          spacing: 30
  - name: blue
    policy: raider
    mirrorOf: red
  - name: wild
    neutral: true
    traits:
      starveAfter: 1000
food:
  - x: 240
    "y": 200
    amount: 40
    mirror: true
  - count: 2
stop:
  seconds: 40
  when: lastColony
