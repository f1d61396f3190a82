// All that the chart can show besides the populations.

/**
 * @typedef {object} Series
 * @property {string} group
 * @property {string} name
 * @property {Float64Array} ticks
 * @property {Float64Array[]} lines NaN where there was nothing to measure
 * @property {boolean} isOfColonies whether it has a line for each colony, or else one for the world
 * @property {string} [meanOf] the trait or gene
 */

/** @type {Record<string, string>} */
const COUNTER_NAMES = {
  births: 'Births',
  meals: 'Meals',
  starved: 'Cells starved',
  aged: 'Cells dead of age',
  killed: 'Cells killed',
  chanceDeaths: 'Deaths by chance',
};

/**
 * @param {Recording} recording
 * @returns {Series[]} in the order of the picker
 */
function listSeries({ header, census: { totals, readings, colonyReadings } }) {
  const ofColonies = header.colonyMeasures.map((key, index) => {
    const meanOf = key.match(/^mean\.(.*)/)?.[1];
    return {
      group: meanOf ? 'Means' : 'Counts so far',
      name: meanOf ? `Mean ${meanOf}` : (COUNTER_NAMES[key] ?? key),
      ticks: colonyReadings.tick,
      lines: header.colonies.map((_, colony) => colonyReadings[`${index}:${colony}`]),
      isOfColonies: true,
      meanOf,
    };
  });
  const ofWorld = (/** @type {string} */ group, /** @type {string[]} */ names, /** @type {string} */ column) =>
    names.map((name, index) => ({ group, name, ticks: readings.tick, lines: [readings[`${column}:${index}`]], isOfColonies: false }));
  const amounts = header.amounts.map(key => key.replace(/^food\./, 'Food left: ').replace(/^field\./, 'Total of '));
  return [
    ...ofWorld('Measures', header.measures, 'measure'),
    ...ofColonies.filter(({ meanOf }) => meanOf),
    ...ofColonies.filter(({ meanOf }) => !meanOf),
    { group: 'World', name: 'Food left', ticks: totals.tick, lines: [totals.food], isOfColonies: false },
    ...ofWorld('World', amounts, 'amount'),
    ...ofWorld('World', header.worldVariables, 'variable'),
  ];
}
