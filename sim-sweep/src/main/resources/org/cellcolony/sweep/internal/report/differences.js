// The chosen quantity at each point, or each value of a parameter, less what it is at a baseline.

const LEFT_OUT_NOTE = ' One that leaves out runs, which failed or had no value as after an extinction, may be biased and is never bold.';

/** @param {() => void} redraw */
function setUpDifferences(redraw) {
  const { comparisons, plan } = SWEEP;
  const isWithheld = (/** @type {Parameter} */ { isSampled }, /** @type {number} */ axis) =>
    isSampled && plan.hasPairedSeeds && comparisons.every(comparison => comparison.axis !== axis);
  byId('no-differences').hidden = !PARAMETERS.some(isWithheld);
  byId('differences-section').hidden = comparisons.length === 0;
  if (comparisons.length === 0) return;
  const picker = selectById('differences-of');
  fillSelect(picker, comparisons.map(({ axis }) => (axis < 0 ? 'points' : PARAMETERS[axis].key)));
  const listBaselines = () => {
    const { labels, figures } = comparisons[picker.selectedIndex];
    // The last group needs no figures of its own to be a baseline.
    const baselines = figures[0].length;
    fillSelect(byId('differences-from'), baselines === labels.length - 1 ? labels : labels.slice(0, baselines));
    // No run may have finished at the first.
    selectById('differences-from').selectedIndex = Math.max(0, figures[0].findIndex(later => later.some(([value]) => value !== null)));
  };
  picker.onchange = () => {
    listBaselines();
    redraw();
  };
  byId('differences-from').onchange = redraw;
  listBaselines();
}

/** @param {Quantity} quantity */
function showDifferences({ title, lines, isShare }) {
  const comparison = SWEEP.comparisons[selectById('differences-of').selectedIndex];
  if (!comparison) return;
  const { axis, labels, isPaired, figures, leftOut } = comparison;
  const baseline = selectById('differences-from').selectedIndex;
  byId('differences-title').textContent = `${title}: ${isPaired ? 'paired differences' : 'differences'}${isShare ? ', in percentage points' : ''}`;
  const columns = lines.map(line => ({
    name: (/** @type {HTMLElement} */ heading) => appendName(heading, { ...line, name: line.name || 'difference' }),
    colour: line.colour,
    cells: labels.map((_, group) => differenceOf(figures[line.index], baseline, group)),
    doubts: leftOut[line.index].map(own => own + leftOut[line.index][baseline]).map(runs => (runs > 0 ? `leaves out ${formatCount(runs, 'run')}` : '')),
  }));
  const corner = axis < 0 ? PARAMETERS.map(({ key }) => key).join(', ') : PARAMETERS[axis].key;
  const format = (/** @type {number} */ value) => (value > 0 ? '+' : '') + formatNumber(isShare ? Math.round(1000 * value) / 10 + 0 : value);
  fillIntervalTable(tableById('differences'), { corner, labels }, columns, format, [0]);
  byId('differences-note').textContent = explainDifferences(comparison) + (byId('differences').querySelector('.doubt') ? LEFT_OUT_NOTE : '');
}

/**
 * @param {Estimate[][]} figures by baseline, and by each later group
 * @param {number} baseline
 * @param {number} group
 * @returns {Estimate | string}
 */
function differenceOf(figures, baseline, group) {
  if (group === baseline) return 'baseline';
  if (group > baseline) return figures[baseline][group - baseline - 1];
  const [value, low, high] = figures[group][baseline - group - 1].map(each => (each === null ? null : 0 - each));
  return [value, high, low];
}

/** @param {Comparison} comparison */
function explainDifferences({ axis, isPaired }) {
  const { replicates, hasPairedSeeds, observation } = SWEEP.plan;
  if (hasPairedSeeds && replicates === 1) return 'With one seed there are no intervals, and any of these may be its luck.';
  const within = observation === 'draw' ? 'draw of the sample' : 'replicate';
  const gain = hasPairedSeeds ? ', so the luck that its runs share drops out' : '';
  const method = isPaired ? `Each difference is taken within each ${within}${gain}.` : 'The two sides have separate runs.';
  const others = axis >= 0 && PARAMETERS.length > 1 ? ' It is over all values of the other parameters.' : '';
  return `${method}${others} It is bold if its 95% interval leaves out 0, as 1 in 20 do by chance where nothing differs.`;
}
