// The words beside the world: the run's facts and outcome, the live counts, and the key to the marks.

const ICON_SIZE = 20;

const STOP_REASONS = {
  time: 'Time was up',
  extinction: 'No cell was left',
  last_colony: 'One colony was left',
  max_cells: 'The world reached its limit of cells',
};

function showFacts(recording) {
  const { name, seed, width, height, outcome, thinning } = recording.header;
  document.title = `${name} – Cell Colony replay`;
  setText(byId('name'), name);
  setText(byId('facts'), `Seed ${seed} · ${formatNumber(width)} × ${formatNumber(height)} units`);
  byId('facts').title = `Hash at the end: ${outcome.hash}`;
  setText(byId('outcome'), describeOutcome(recording));
  if (thinning) {
    setText(byId('thinning'), `${thinning[0].toUpperCase()}${thinning.slice(1)}. The counts are of the whole world.`);
    byId('thinning').hidden = false;
  }
}

function describeOutcome(recording) {
  const { outcome, colonies } = recording.header;
  const ending = STOP_REASONS[outcome.reason] ?? 'The run ended';
  const winner = colonies[outcome.winner];
  const merit = outcome.population === 0 ? ', the last to die' : '';
  const verdict = winner ? `Winner: ${winner.name}${merit}.` : 'It is a tie.';
  return `${ending} after ${formatNumber(recording.seconds(recording.lastTick))} s. ${verdict}`;
}

/** Adds a row to a list, with an icon that is drawn around the origin. */
function appendIconRow(list, draw) {
  const row = appendElement(list, 'li');
  const canvas = appendElement(row, 'canvas');
  canvas.style.width = canvas.style.height = `${ICON_SIZE}px`;
  const pen = preparePen(canvas, ICON_SIZE, ICON_SIZE);
  pen.translate(ICON_SIZE / 2, ICON_SIZE / 2);
  draw(pen);
  return row;
}

function showMarks() {
  const effect = traits => pen => drawEffect(pen, { x: 0, y: 0, dx: 0, dy: 0, radius: 6, age: 0, colour: INK.dim, ...traits });
  const cell = detail => pen => {
    pen.fillStyle = INK.dim;
    drawBody(pen, { shape: circle }, 0, 1, 6);
    detail(pen, 0, 1, 6, 0.5);
  };
  const marks = {
    Blow: effect({ kind: 'struck', radius: 8, age: 0.4 }),
    Split: effect({ kind: 'split' }),
    Killed: effect({ kind: 'died', cause: 'killed' }),
    Died: effect({ kind: 'died' }),
    Hungry: cell(drawHunger),
    Hurt: cell(drawHealthBar),
  };
  for (const [name, draw] of Object.entries(marks)) appendElement(appendIconRow(byId('marks'), draw), 'span', '', name);
}

class Legend {
  #counts;

  constructor(colonies) {
    this.#counts = colonies.map(colony => {
      const row = appendIconRow(byId('legend'), pen => {
        pen.fillStyle = colony.colour;
        drawBody(pen, colony, 0, 0, 6.5);
      });
      appendElement(row, 'span', 'colony-name', colony.name).title = colony.name;
      return appendElement(row, 'span', 'colony-count');
    });
  }

  show({ recording, tick }) {
    const { totals, populations } = recording.census;
    const sample = lastAtMost(totals.tick, tick);
    this.#counts.forEach((count, colony) => {
      setText(count, formatNumber(populations[colony][sample]));
      count.parentElement.classList.toggle('extinct', populations[colony][sample] === 0);
    });
    setText(byId('food'), formatNumber(totals.food[sample]));
  }
}
