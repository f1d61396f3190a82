// The words for how runs ended, and for a measure over time.

/** @type {Record<string, string>} By stopReason. */
const STOP_WORDS = {
  time: 'at the time limit',
  extinction: 'by extinction',
  lastColony: 'with one colony left',
  objectives: 'by objectives',
  maxCells: 'at the limit of cells',
  rule: 'by a rule',
};

/** @type {[string, string][]} */
const ENDING_TITLES = [
  ['decidedWins', 'Decided wins'],
  ['winsOnTime', 'Wins on time'],
  ...Object.entries(STOP_WORDS).map(([reason, words]) => /** @type {[string, string]} */ ([`stopReason.${reason}`, `Runs ended ${words}`])),
];

/**
 * @param {Quantity} quantity
 * @returns {string} "Population", for "Final population"
 */
function titleAtAnyTime({ title }) {
  return title.replace(/^Final (.)/, (_, letter) => letter.toUpperCase());
}
