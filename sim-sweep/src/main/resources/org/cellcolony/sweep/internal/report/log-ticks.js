// The ticks of an axis whose places are logarithms.

/** In CSS pixels. */
const LOG_TICK_ROOM = 56;

/** Takes the place of uPlot's own, which would label the logarithms. */
const LOG_TICKS = {
  /** @type {(plot: {width: number}, axis: number, least: number, most: number) => number[]} */
  splits: ({ width }, _, least, most) => logSplits(least, most, Math.max(2, Math.floor(width / LOG_TICK_ROOM) - 1)),
  /** @type {(plot: Plot, splits: number[]) => string[]} */
  values: (_, splits) => splits.map(split => spellTick(Number((10 ** split).toPrecision(8)))),
};

/**
 * @param {number} least
 * @param {number} most
 * @param {number} room how many fit
 * @returns {number[]} the logarithms of round numbers between two logarithms
 */
function logSplits(least, most, room) {
  const powers = Array.from({ length: Math.floor(most) - Math.floor(least) + 1 }, (_, index) => Math.floor(least) + index);
  const choices = [[1, 2, 3, 4, 5, 6, 7, 8, 9], [1, 2, 5], [1]].map(factors =>
    powers.flatMap(power => factors.map(factor => power + Math.log10(factor))).filter(split => split >= least && split <= most));
  const splits = choices.find(each => each.length <= room) ?? choices[2];
  if (splits.length < 2) return [0.25, 0.75].map(part => Math.log10(Number((10 ** (least + part * (most - least))).toPrecision(4))));
  return splits.filter((_, index) => index % Math.ceil(splits.length / room) === 0);
}

/** @param {number} value */
function spellTick(value) {
  return value < 1e-4 || value >= 1e7 ? value.toExponential().replace('+', '') : TICK_NUMBERS.format(value);
}
