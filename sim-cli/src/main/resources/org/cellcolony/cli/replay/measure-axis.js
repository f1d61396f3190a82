// The upright axis of a measure. uPlot's own cannot step through sizes such as 1e300, so it is given heights in grid lines.

/** About how many gaps lie between the grid lines. */
const AXIS_GAPS = 4;
/** Values that differ by less than this share of their size are drawn as level. */
const LEVEL_SHARE = 1e-9;
/** Enough to tell apart the lines of values that are not level, and too few to show rounding errors. */
const AXIS_DIGITS = 12;
/** Below this, doubles lose digits. */
const LEAST_AXIS_STEP = 1e-307;

/**
 * @typedef {object} MeasureAxis
 * @property {string[]} labels for each grid line, from the bottom
 * @property {(number | null)[]} heights for each value, in lines above the bottom one; null leaves a gap
 */

/**
 * @param {Float64Array} values NaN where there was nothing to measure
 * @returns {MeasureAxis}
 */
function fitMeasureAxis(values) {
  const known = values.filter(value => !Number.isNaN(value));
  const [least, most] = axisRange(known);
  // Divided first, since the difference itself may overflow.
  const step = roundStep(Math.max(most / AXIS_GAPS - least / AXIS_GAPS, known.every(Number.isInteger) ? 1 : 0));
  const bottom = Math.floor(least / step);
  const gaps = Math.max(1, Math.ceil(most / step) - bottom);
  const lines = Array.from({ length: gaps + 1 }, (_, line) => (bottom + line) * step);
  return {
    labels: lines.map(line => (Number.isFinite(line) ? formatValue(line, AXIS_DIGITS) : '')),
    heights: Array.from(values, value => (Number.isNaN(value) ? null : value / step - bottom)),
  };
}

/**
 * @param {Float64Array} known
 * @returns {[number, number]} the least and the most; for level values, with 0 as one of them
 */
function axisRange(known) {
  if (known.length === 0) return [0, 1];
  const [least, most] = [Math.min, Math.max].map(pick => known.reduce((one, other) => pick(one, other)));
  const isLevel = most - least <= LEVEL_SHARE * Math.abs(most);
  return isLevel ? [Math.min(0, least), Math.max(0, most)] : [least, most];
}

/**
 * @param {number} least
 * @returns {number} the first of 1, 2 and 5 times a power of ten that is not less
 */
function roundStep(least) {
  const power = Number(`1e${Math.floor(Math.log10(Math.max(least, LEAST_AXIS_STEP)))}`);
  return power * ([1, 2, 5].find(factor => factor * power >= least) ?? 10);
}
