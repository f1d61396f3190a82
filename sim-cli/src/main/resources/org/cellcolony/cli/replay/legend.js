// The words beside the world: the run's facts and outcome, and the live counts.

const ICON_SIZE = 20;

const STOP_REASONS = {
  time: 'Time was up',
  extinction: 'No cell was left',
  last_colony: 'One colony was left',
  objectives: 'One colony held most of the objectives',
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
  if (outcome.failure) return `The run failed after ${formatNumber(recording.seconds(recording.lastTick))} s: ${outcome.failure}`;
  if (!outcome.reason) return `The recording ends after ${formatNumber(recording.seconds(recording.lastTick))} s, before the game does.`;
  const hasOnlyNeutrals = outcome.reason === 'extinction' && outcome.population > 0;
  const ending = hasOnlyNeutrals ? 'Only neutral cells were left' : (STOP_REASONS[outcome.reason] ?? 'The run ended');
  const winner = colonies[outcome.winner];
  const isWinnerGone = recording.census.populations[outcome.winner]?.at(-1) === 0;
  const merit = isWinnerGone && !['objectives', 'rule'].includes(outcome.reason) ? ', the last to die' : '';
  const verdict = winner ? `Winner: ${nameWinners(recording.header)}${merit}.` : 'It is a tie.';
  return `${describeRuleOrTeamEnding(outcome) ?? ending} after ${formatNumber(recording.seconds(recording.lastTick))} s. ${verdict}`;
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

class Legend {
  #counts;

  constructor(colonies) {
    this.#counts = colonies.map(colony => {
      const row = appendIconRow(byId('legend'), pen => {
        pen.fillStyle = colony.colour;
        drawBody(pen, colony, 0, 0, 6.5);
      });
      appendElement(row, 'span', 'colony-name', colony.name).title = colony.name;
      if (colony.isNeutral) appendElement(row, 'span', 'tag', 'neutral');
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
