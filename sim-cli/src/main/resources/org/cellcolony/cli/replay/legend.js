// The words beside the world: the run's facts and outcome, and the live counts.

const ICON_SIZE = 20;

function showFacts(recording) {
  const { name, seed, width, height, outcome, thinning } = recording.header;
  document.title = `${name} – Cell Colony replay`;
  setText(byId('name'), name);
  setText(byId('facts'), `Seed ${seed} · ${formatNumber(width)} × ${formatNumber(height)} units${recording.firstTick > 0 ? ` · from ${formatNumber(recording.seconds(recording.firstTick))} s` : ''}`);
  byId('facts').title = `Hash at the end: ${outcome.hash}`;
  setText(byId('outcome'), describeOutcome(recording));
  if (thinning) {
    setText(byId('thinning'), `${thinning[0].toUpperCase()}${thinning.slice(1)}. The counts are of the whole world.`);
    byId('thinning').hidden = false;
  }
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
