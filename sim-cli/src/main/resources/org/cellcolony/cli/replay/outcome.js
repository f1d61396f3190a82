// The words for how the run ended, and why its winner won.

/** @type {Record<string, string>} */
const STOP_REASONS = {
  time: 'Time was up',
  extinction: 'No cell was left',
  last_colony: 'One colony was left',
  objectives: 'One colony held most of the objectives',
  max_cells: 'The world reached its limit of cells',
  rule: 'A rule ended the run',
};

/** @param {Recording} recording */
function describeOutcome(recording) {
  const { outcome } = recording.header;
  const time = `after ${formatNumber(recording.seconds(recording.lastTick))} s`;
  if (outcome.failure) return `The run failed ${time}: ${outcome.failure}`;
  if (!outcome.reason) return `The recording ends ${time}, before the game does.`;
  const sides = countSides(recording);
  if (sides.length > 1 || outcome.reason === 'objectives') return `${describeStop(outcome)} ${time}. ${describeVerdict(recording.header, sides)}`;
  const [{ colonies, cells }] = sides;
  const survivors = cells === 0 ? '' : `, with ${countCells(cells)} of ${nameSide(recording.header, colonies)} alive`;
  return `${describeStop(outcome)} ${time}${survivors}.`;
}

/** @param {Outcome} outcome */
function describeStop({ reason = '', ending, winners, population }) {
  if (reason === 'extinction' && population > 0) return 'Only neutral cells were left';
  const words = STOP_REASONS[reason] ?? 'The run ended';
  if (ending) return `${words} (${ending})`;
  return winners.length > 1 ? words.replace('One colony', 'One team') : words;
}

/** @typedef {{colonies: number[], cells: number}} Side A team, or a colony on its own, less any that are neutral. */

/**
 * @param {Recording} recording
 * @returns {Side[]} at the end, with the most cells first
 */
function countSides({ header, census }) {
  /** @type {Map<number, Side>} */
  const sides = new Map();
  header.colonies.forEach(({ isNeutral, firstAlly }, colony) => {
    if (isNeutral) return;
    const { colonies, cells } = sides.get(firstAlly) ?? { colonies: [], cells: 0 };
    sides.set(firstAlly, { colonies: [...colonies, colony], cells: cells + (census.populations[colony].at(-1) ?? 0) });
  });
  return [...sides.values()].sort((one, other) => other.cells - one.cells);
}

/**
 * @param {Header} header
 * @param {Side[]} sides two or more, unless the objectives decided
 */
function describeVerdict(header, [largest, next]) {
  const { reason, winners } = header.outcome;
  const goesByNumbers = reason !== 'rule' && reason !== 'objectives';
  if (winners.length === 0) {
    if (reason === 'objectives') return 'It is a tie.';
    return largest.cells > 0 ? `It is a tie for the most cells, at ${formatNumber(largest.cells)}.` : 'It is a tie: the last died in the same tick.';
  }
  const winner = `Winner: ${nameSide(header, winners)}`;
  if (goesByNumbers && largest.cells === 0) return `${winner}, the last to die.`;
  if (!goesByNumbers || reason === 'last_colony') return `${winner}.`;
  return `${winner}, with the most cells: ${formatNumber(largest.cells)} to ${formatNumber(next.cells)}.`;
}

/**
 * @param {Header} header
 * @param {number[]} members
 * @returns {string} a colony, or a team and its colonies
 */
function nameSide({ colonies, rosters }, members) {
  const names = members.map(index => colonies[index].name).join(', ');
  return members.length > 1 ? `team ${rosters[rosters.length - 1][members[0]]} (${names})` : names;
}

/** @param {number} cells */
const countCells = cells => `${formatNumber(cells)} ${cells === 1 ? 'cell' : 'cells'}`;
