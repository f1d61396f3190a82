// Each colony's population over time: the median, and bands for the middle 50% and 80% of the runs.

const BANDS_HEIGHT = 280;

/** Bands.java gives the 10th, 25th, 50th, 75th and 90th percentiles. */
const PERCENTILES = 5;
const MEDIAN = 2;

let removeBands = () => {};

function setUpBands() {
  byId('bands-section').hidden = SWEEP.bands === null;
  byId('no-series').hidden = SWEEP.bands !== null;
  if (SWEEP.bands === null) return;
  const picker = byId('bands-group');
  picker.append(new Option('all', ALL_RUNS));
  SWEEP.bands.axes.forEach(({ labels, firstGroup }, axis) => {
    const { key } = PARAMETERS[axis];
    const options = labels.map((label, bin) => new Option(`${key} ${label}`, firstGroup + bin));
    Object.assign(appendElement(picker, 'optgroup'), { label: key }).append(...options);
  });
  picker.parentElement.hidden = PARAMETERS.length === 0;
  picker.onchange = showBands;
  for (const line of [...COLONIES, { name: 'runs still going (right axis)', colour: AXIS_INK, mark: '- -' }]) {
    appendName(appendElement(byId('bands-key'), 'li'), line);
  }
  showBands();
}

function showBands() {
  const { seconds, groups } = SWEEP.bands;
  const group = groups[byId('bands-group').value];
  const going = group.going.map(count => (group.runs === 0 ? null : count / group.runs));
  byId('bands-note').textContent = explainBands(group);
  const describe = time => [
    `${TICK_NUMBERS.format(seconds[time])} s: ${formatNumber(group.going[time])} of ${formatCount(group.runs, 'run')} still going`,
    tip =>
      COLONIES.forEach((colony, index) => {
        const [low, , mean, , high] = group.percentiles[index].map(line => line[time]);
        const row = appendElement(tip, 'p');
        appendName(row, colony);
        appendEstimate(row, { mean, low, high }, formatNumber);
      }),
  ];
  removeBands();
  removeBands = addPlot(byId('bands'), BANDS_HEIGHT, bandOptions(), [seconds, ...group.percentiles.flat(), going], describe);
}

function explainBands({ runs }) {
  const chosen = SWEEP.bands.groups[ALL_RUNS].runs;
  const finished = SWEEP.troubles.counts.ok;
  return (
    `The line is the median of ${formatCount(runs, 'run')}; the bands hold the middle 50% and 80% of them. ` +
    'A run that has ended keeps its last population.' +
    (chosen < finished ? ` This chart draws on a random ${formatNumber(chosen)} of the ${formatNumber(finished)} finished runs.` : '')
  );
}

/** Every group gets the same scale, so that a change of group shows the change in the runs. */
function bandOptions() {
  const [, most] = extent(SWEEP.bands.groups.flatMap(group => group.percentiles.flatMap(lines => lines.at(-1))));
  const points = { show: false };
  const percentileLines = ({ colour }) =>
    Array.from({ length: PERCENTILES }, (_, line) => ({ stroke: line === MEDIAN ? colour : 'transparent', width: 2, points }));
  const bandsOf = ({ colour }, colony) => {
    const median = 1 + colony * PERCENTILES + MEDIAN;
    return [2, 1].map(reach => ({ series: [median + reach, median - reach], fill: `${colour}26` }));
  };
  return {
    padding: [8, 0, 0, 0],
    scales: { x: { time: false }, y: { range: [0, 1.04 * Math.max(1, most)] }, going: { range: [0, 1.04] } },
    axes: [
      plotAxis({ size: 26, space: 70, values: (_, values) => values.map(value => `${TICK_NUMBERS.format(value)} s`) }),
      plotAxis({ size: fitLabels }),
      plotAxis({ scale: 'going', side: 1, size: 46, grid: { show: false }, splits: () => [0, 0.5, 1], values: (_, values) => values.map(formatShare) }),
    ],
    series: [{}, ...COLONIES.flatMap(percentileLines), { scale: 'going', stroke: AXIS_INK, dash: [4, 4], points }],
    bands: COLONIES.flatMap(bandsOf),
  };
}
