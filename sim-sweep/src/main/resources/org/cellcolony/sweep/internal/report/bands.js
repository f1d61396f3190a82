// A quantity over time: the median, and bands for the middle 50% and 80% of the runs.

const BANDS_HEIGHT = 230;

/** Bands.java gives the 10th, 25th, 50th, 75th and 90th percentiles. */
const PERCENTILES = 5;
const MEDIAN = 2;

let removeBands = [];
const BAND_QUANTITIES = QUANTITIES.filter(quantity => SWEEP.bands?.measures.includes(quantity.lines[0].index));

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
  picker.onchange = byId('bands-measure').onchange = showBands;
  fillSelect(byId('bands-measure'), BAND_QUANTITIES.map(titleAtAnyTime));
  showBands();
}

function followInBands(quantity) {
  if (!BAND_QUANTITIES.includes(quantity)) return;
  byId('bands-measure').selectedIndex = BAND_QUANTITIES.indexOf(quantity);
  showBands();
}

function showBands() {
  const quantity = BAND_QUANTITIES[byId('bands-measure').selectedIndex];
  byId('bands-title').textContent = `${titleAtAnyTime(quantity)} over time`;
  const group = SWEEP.bands.groups[byId('bands-group').value];
  byId('bands-note').textContent = explainBands(group, quantity);
  removeBands.forEach(remove => remove());
  byId('bands').replaceChildren();
  const holders = quantity.lines.map(colony => {
    const panel = appendElement(byId('bands'), 'div');
    if (colony.name !== '') appendName(appendElement(panel, 'h3'), colony);
    return appendElement(panel, 'div');
  });
  removeBands = quantity.lines.map((colony, index) => addBands(holders[index], colony, group, percentilesOf(group, colony), quantity));
}

const percentilesOf = (group, line) => group.percentiles[SWEEP.bands.measures.indexOf(line.index)];

function addBands(holder, colony, { runs, going }, percentiles, quantity) {
  const { seconds } = SWEEP.bands;
  const describe = time => [
    `${TICK_NUMBERS.format(seconds[time])} s: ${formatNumber(going[time])} of ${formatCount(runs, 'run')} still going`,
    tip => {
      const [low, , median, , high] = percentiles.map(line => line[time]);
      if (median === null) return;
      appendElement(tip, 'p', '', `Median ${formatNumber(median)}, middle 80% from ${formatNumber(low)} to ${formatNumber(high)}`);
    },
  ];
  const data = [seconds, ...percentiles, going.map(count => (runs === 0 ? null : count / runs))];
  return addPlot(holder, BANDS_HEIGHT, bandOptions(colony, quantity), data, describe, `${titleAtAnyTime(quantity)}${colony.name && ` of ${colony.name}`} over time`);
}

function explainBands({ runs }, { key }) {
  const chosen = SWEEP.bands.groups[ALL_RUNS].runs;
  const finished = SWEEP.troubles.counts.ok;
  return (
    `The line is the median of ${formatCount(runs, 'run')}; the bands hold the middle 50% and 80% of them. ` +
    'A run that has ended keeps its last value, and the dashes show the share still going.' +
    (key.startsWith('mean.') ? ' A run is left out from when its colony is extinct.' : '') +
    (chosen < finished ? ` This chart draws on a random ${formatNumber(chosen)} of the ${formatNumber(finished)} finished runs.` : '')
  );
}

/** Every colony and group gets the same scale, so that they can be compared. */
function bandOptions({ colour }, quantity) {
  const values = SWEEP.bands.groups.flatMap(group => quantity.lines.flatMap(line => percentilesOf(group, line).flat()));
  const [least, most] = extent(quantity.key.startsWith('mean.') ? values : [0, ...values]);
  const margin = 0.04 * (most - least || Math.abs(most) || 25);
  const points = { show: false };
  const lines = Array.from({ length: PERCENTILES }, (_, line) => ({ stroke: line === MEDIAN ? colour : 'transparent', width: 2, points }));
  return {
    padding: [8, 0, 0, 0],
    scales: { x: { time: false }, y: { range: [least === 0 ? 0 : least - margin, most + margin] }, going: { range: [0, 1.04] } },
    axes: [
      plotAxis({ size: 26, space: 70, values: (_, values) => values.map(value => `${TICK_NUMBERS.format(value)} s`) }),
      plotAxis({ size: fitLabels }),
      plotAxis({ scale: 'going', side: 1, size: 46, grid: { show: false }, splits: () => [0, 0.5, 1], values: (_, values) => values.map(formatShare) }),
    ],
    series: [{}, ...lines, { scale: 'going', stroke: AXIS_INK, dash: [4, 4], points }],
    bands: [2, 1].map(reach => ({ series: [1 + MEDIAN + reach, 1 + MEDIAN - reach], fill: `${colour}30` })),
  };
}
