// The key to the marks and the species. It lists only what the run has.

function showKey(recording, species) {
  const marks = [...sceneryMarks(recording), ...effectMarks(recording), ...cellMarks(recording.header)];
  for (const [name, isInRun, draw] of marks) {
    if (isInRun) appendElement(appendIconRow(byId('marks'), draw), 'span', '', name);
  }
  for (const { name, letter } of species) {
    const row = appendIconRow(byId('species'), pen => {
      drawPlainCell(pen, 8.5);
      drawLetter(pen, 0, 0, 8.5, letter);
    });
    appendElement(row, 'span', 'species-name', name).title = name;
  }
  byId('species-key').hidden = species.length === 0;
}

function drawPlainCell(pen, radius) {
  pen.fillStyle = INK.dim;
  drawBody(pen, { shape: circle }, 0, 0, radius);
}

// Each of these gives rows of a name, whether the run has the mark, and how to draw its icon.

function sceneryMarks({ header, scenery }) {
  const box = { x: -8, y: -8, width: 16, height: 16 };
  return [
    ['Wall', header.sceneryMarks.includes('wall'), pen => drawWallTile(pen, box, () => true)],
    ['Slow', header.sceneryMarks.includes('slow'), pen => drawGroundTile(pen, box, INK.slow, traceWave, 1)],
    ['Harmful', header.sceneryMarks.includes('harmful'), pen => drawGroundTile(pen, box, INK.harm, traceSpike, 1)],
    ['Objective', scenery.objectives.length > 0, pen => drawObjective(pen, 0, 0, 9)],
  ];
}

function effectMarks(recording) {
  const inRun = new Set(Array.from(recording.effects.tick, (_, row) => effectKind(recording, row)));
  const sample = { x: 0, y: 0, dx: 0, dy: 0, radius: 6, otherRadius: 6, age: 0, colour: INK.dim };
  const mark = (name, kind, changes) => [name, inRun.has(kind), pen => drawEffect(pen, { ...sample, kind, ...changes })];
  return [
    mark('Blow', 'struck', { radius: 8, age: 0.4 }),
    mark('Shot', 'shot', { x: -11, y: 8, dx: 19, dy: -14, radius: 4, otherRadius: 4 }),
    mark('Healed', 'healed', { x: -7, y: 7, radius: 7 }),
    mark('Harmed', 'harmed'),
    mark('Taken', 'objective_taken', { radius: 7 }),
    mark('Split', 'split'),
    mark('Killed', 'killed'),
    mark('Died', 'died'),
  ];
}

function cellMarks(header) {
  const mark = (name, column, radius, draw) => [
    name,
    header.cellMarks.includes(column),
    pen => {
      drawPlainCell(pen, radius);
      draw(pen, 0, 0, radius);
    },
  ];
  return [
    mark('Hungry', 'isHungry', 6, drawHunger),
    mark('Hurt', 'isHurt', 6, (...place) => drawHealthBar(...place, 0.5)),
    mark('Flying', 'isFlying', 4, drawWings),
    mark('Slowed', 'isSlowed', 5, drawSlowed),
    mark('Taunting', 'isTaunting', 5.5, drawTaunting),
  ];
}
