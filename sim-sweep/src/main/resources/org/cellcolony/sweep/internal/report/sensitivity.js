// The Sobol indices of the chosen quantity, with the key that matters most on top.

/** As in SobolIndices.java. */
const CHANCE_KEY = 'seed';

/** @param {() => void} redraw */
function setUpSensitivity(redraw) {
  byId('sensitivity-section').hidden = SWEEP.sensitivity === null;
  byId('sensitivity-colony').onchange = redraw;
}

/** @param {Quantity} quantity */
function showSensitivity({ title, lines }) {
  if (SWEEP.sensitivity === null) return;
  const { draws, keys, drawsUsed, figures } = SWEEP.sensitivity;
  const line = pickLine('sensitivity-colony', lines);
  byId('sensitivity-title').textContent = `${title}${line.name && ` of ${line.name}`}: what its variance comes from`;
  const rows = keys.map((key, index) => ({ key, isChance: key === CHANCE_KEY, indices: figures[line.index][index] }));
  rows.sort((one, other) => Number(one.isChance) - Number(other.isChance) || (other.indices[1][0] ?? 0) - (one.indices[1][0] ?? 0));
  const columns = ['Alone (first order)', 'With the others (total)'].map((words, order) => ({
    name: (/** @type {HTMLElement} */ heading) => heading.append(words),
    colour: line.colour,
    cells: rows.map(({ isChance, indices }) => (isChance && order === 0 ? '' : indices[order])),
  }));
  const labels = rows.map(({ key, isChance }) => (isChance ? 'chance (the seed)' : key));
  const format = (/** @type {number} */ value) => (Math.round(100 * value) / 100 + 0).toFixed(2);
  fillIntervalTable(tableById('sensitivity'), { corner: 'Key', labels }, columns, format, [0, 1]);
  const isConstant = rows.every(({ indices }) => indices[1][0] === null);
  const hasIntervals = rows.some(({ indices }) => indices[1][1] !== null);
  byId('sensitivity-note').textContent = explainSensitivity(draws, drawsUsed[line.index], isConstant, hasIntervals);
}

/**
 * @param {number} draws
 * @param {number} used
 * @param {boolean} isConstant
 * @param {boolean} hasIntervals
 */
function explainSensitivity(draws, used, isConstant, hasIntervals) {
  if (used === 0) return 'No draw has a value for all of its runs.';
  if (isConstant) return 'This measure does not vary, so there is nothing to share out.';
  if (!hasIntervals) return 'This measure varies in too few draws for intervals, so these figures may be far off. Raise the count of the sample.';
  return [
    'Each is a share of the variance between runs, with its 95% interval, and bold if that leaves out 0.',
    'A total above the first order means that the key acts together with others. An estimate can fall below 0 or above 1.',
    SWEEP.plan.hasPairedSeeds
      ? 'All points share their seeds, so the indices hold for those seeds, and each total includes some luck.'
      : 'Chance is what differs between two runs of one point, and is no part of any total.',
    used < draws ? `Only ${formatNumber(used)} of ${formatCount(draws, 'draw')} have a value for all of their runs, so these may be biased.` : '',
  ].join(' ');
}
