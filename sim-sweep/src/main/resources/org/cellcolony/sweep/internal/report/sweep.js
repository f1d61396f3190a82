// The sweep's figures, as Report.java wrote them, and how each colony and quantity is shown.

const SWEEP = JSON.parse(byId('figures').textContent, reviveNumbers);
const PARAMETERS = SWEEP.plan.parameters;

/** The number of the group of all runs. The bins of each axis follow it, from the axis's firstGroup. */
const ALL_RUNS = 0;

/** JSON has no NaN, so a missing figure comes as that word. Lists of names keep it. */
function reviveNumbers(key, value) {
  const isFigures = Array.isArray(value) && key !== 'labels' && key !== 'colonies';
  return isFigures ? value.map(each => (each === 'NaN' ? null : each)) : value;
}

/** Okabe and Ito's colours, with a darker yellow for this white ground. A colony with such a name gets its own. */
const STYLES = [
  { name: 'red', colour: '#d55e00', mark: '●' },
  { name: 'blue', colour: '#0072b2', mark: '■' },
  { name: 'green', colour: '#009e73', mark: '▲' },
  { name: 'purple', colour: '#cc79a7', mark: '◆' },
  { name: 'orange', colour: '#e69f00', mark: '▼' },
  { name: 'cyan', colour: '#56b4e9', mark: '○' },
  { name: 'black', colour: '#000000', mark: '□' },
  { name: 'yellow', colour: '#b3a700', mark: '△' },
];
const WORLD_STYLE = { name: '', colour: '#5a6475', mark: '●' };

function styleColonies(names) {
  const free = new Set(STYLES);
  const claim = style => (free.delete(style) ? style : undefined);
  const named = names.map(name => claim(STYLES.find(style => style.name === name.toLowerCase())));
  return names.map((name, index) => ({ ...(named[index] ?? claim([...free][0])), name }));
}

const COLONIES = styleColonies(SWEEP.colonies);

const TITLES = new Map([
  ['wins', 'Win rate'],
  ['ties', 'Ties'],
  ['population', 'Final population'],
  ['births', 'Births'],
  ['meals', 'Meals'],
  ['starved', 'Cells starved'],
  ['aged', 'Cells dead of age'],
  ['killed', 'Cells killed'],
  ['seconds', 'Seconds run'],
  ['food', 'Food left'],
]);
const OPTIONAL_TITLES = new Map([['chanceDeaths', 'Deaths by chance'], ...ENDING_TITLES]);

/** A quantity has one line for each colony, or a single one if it is of the whole world. */
function describeQuantity(key) {
  const lines = SWEEP.measures
    .map((measure, index) => ({ ...measure, ...(COLONIES[measure.colony] ?? WORLD_STYLE), index }))
    .filter(line => line.quantity === key);
  const isShare = lines.some(line => line.isShare);
  const title = TITLES.get(key) ?? OPTIONAL_TITLES.get(key) ?? `Final ${key.replace('.', ' ')}`;
  return { key, title, lines, isShare, format: isShare ? formatShare : formatNumber };
}

const QUANTITIES = [...new Set([...TITLES.keys(), ...SWEEP.measures.map(measure => measure.quantity)])]
  .map(describeQuantity)
  .filter(({ key, lines }) => lines.length > 0 && (key !== 'wins' || SWEEP.plan.hasContests));
const quantityOf = key => QUANTITIES.find(quantity => quantity.key === key);

function estimateOf(line, group) {
  const [mean, low, high, runs, seeds, extinct] = SWEEP.effects.figures[line.index][group];
  return { mean, low, high, runs, seeds, extinct };
}

/** The least and the greatest of the numbers that are not null. */
function extent(numbers) {
  const present = numbers.filter(number => number !== null);
  return present.length === 0 ? [0, 1] : [Math.min, Math.max].map(pick => present.reduce((a, b) => pick(a, b)));
}
