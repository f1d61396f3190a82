// Text for variables and measures, which can be of any size.

const SHOWN_DIGITS = 6;
/** Outside of these sizes, a number is written with an exponent. */
const PLAIN_SIZES = { least: 1e-4, most: 1e15 };
const UNROUNDED_NUMBERS = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 15 });

/**
 * Rounds to some significant digits, but keeps every digit before the point unless it needs an exponent.
 * @param {number} value
 * @param {number} digits
 * @returns {string}
 */
function formatValue(value, digits = SHOWN_DIGITS) {
  const size = Math.abs(value);
  if (size === 0) return '0';
  if (size < PLAIN_SIZES.least || size >= PLAIN_SIZES.most) {
    return value.toExponential(digits - 1).replace(/\.?0*e\+?/, 'e');
  }
  return UNROUNDED_NUMBERS.format(size < 10 ** digits ? Number(value.toPrecision(digits)) : Math.round(value));
}

/**
 * Shows a value rounded, and in full under the pointer. NaN is a measure with nothing to measure.
 * @param {HTMLElement} field
 * @param {number} value
 * @param {string} missing the words for that
 */
function showValue(field, value, missing = 'nothing to measure') {
  const isMissing = Number.isNaN(value);
  setText(field, isMissing ? missing : formatValue(value));
  field.title = isMissing ? '' : String(value);
}
