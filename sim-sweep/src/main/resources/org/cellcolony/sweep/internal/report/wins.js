// The share of runs that each colony won, and of ties, for each value of a parameter.

const MOST_NARROW_COLUMNS = 3;

function setUpWins() {
  byId('wins-section').hidden = !quantityOf('wins');
  if (!quantityOf('wins')) return;
  byId('wins-by').parentElement.hidden = PARAMETERS.length === 0;
  fillSelect(byId('wins-by'), PARAMETERS.map(parameter => parameter.key));
  byId('wins-by').onchange = showWins;
  showWins();
}

function showWins() {
  const ties = { ...quantityOf('ties').lines[0], name: 'tie', mark: '=' };
  const lines = [...quantityOf('wins').lines, ...(estimateOf(ties, ALL_RUNS).mean > 0 ? [ties] : [])];
  const axis = SWEEP.effects.axes[byId('wins-by').selectedIndex];
  const groups = [...(axis?.labels.map((label, bin) => [label, axis.firstGroup + bin]) ?? []), ['all runs', ALL_RUNS]];
  const table = byId('wins');
  table.replaceChildren();
  byId('wins-section').classList.toggle('wide', lines.length > MOST_NARROW_COLUMNS);
  const head = table.createTHead().insertRow();
  appendHeading(head, '', 'col');
  lines.forEach(line => appendName(appendHeading(head, '', 'col'), line));
  const body = table.createTBody();
  for (const [label, group] of groups) {
    const row = body.insertRow();
    appendHeading(row, label, 'row');
    for (const line of lines) {
      const cell = row.insertCell();
      cell.style.width = `${99 / lines.length}%`;
      showWinRate(cell, estimateOf(line, group), line.colour);
      const onTime = quantityOf('winsOnTime').lines.find(each => each.colony === line.colony);
      const share = onTime && estimateOf(onTime, group).mean;
      if (share > 0) appendElement(cell, 'p', 'interval on-time', `${formatShare(share)} on time`);
    }
  }
}

function showWinRate(cell, estimate, colour) {
  const { mean, low, high, runs } = estimate;
  cell.title = formatCount(runs, 'run');
  appendEstimate(cell, estimate, formatShare);
  const track = appendElement(cell, 'div', 'track');
  Object.assign(appendElement(track, 'div').style, { width: `${100 * mean}%`, background: `${colour}a0` });
  if (low !== null) {
    Object.assign(appendElement(track, 'div', 'whisker').style, { left: `${100 * low}%`, width: `${100 * (high - low)}%` });
  }
}
