name: ford
map:
  tileSize: 60
  file: ford.txt
  legend:
    "~": {speed: 0.4}
    R: {cells: {colony: red, count: 1}}
    B: {cells: {colony: blue, count: 3}}
    f: {food: {amount: 60, regrowth: 1}}
colonies:
  - {name: red, policy: Gated.java}
  - {name: blue, policy: classic}
stop: {seconds: 20}
