// The line under the selected cell's id: whether it lives, how it ended, or why that is not known.

/** @type {Record<string, string>} */
const ENDINGS = { split: 'Split in two', killed: 'Killed', starved: 'Starved', aged: 'Died of old age', chance: 'Died by chance', removed: 'Removed' };

/**
 * @param {Scene} scene
 * @param {number | null} id
 */
function describeCellStatus({ recording, selected, inspected, tick }, id) {
  if (id === null) return 'Click a cell to inspect and follow it, or press C for the one in the middle.';
  const at = (/** @type {number} */ when) => `at ${formatNumber(recording.seconds(when))} s`;
  const values = inspected ? `As recorded ${at(inspected.frame.tick)}` : 'The thinned replay has no frame with it';
  const life = lifeOf(recording, id);
  const end = life ? { tick: life.ended, cause: life.cause } : recording.ends.get(id);
  if (end && end.tick <= tick) return `${ENDINGS[end.cause] ?? 'Gone'} ${at(end.tick)}. ${values}`;
  if (selected) return values;
  if (life) return tick < life.born ? `Not born until ${at(life.born).slice('at '.length)}. ${values}` : `Alive, but thinned out of this frame. ${values}`;
  const { lifeStride } = recording.header;
  if (lifeStride === 1) return 'The recording has no such cell.';
  const why = `This run had so many cells that the replay keeps the birth and ending of only 1 in ${formatNumber(lifeStride)}`;
  if (!inspected) return `Not in the replay at this time. ${why}.`;
  return `${inspected.frame.tick > tick ? 'Not in the replay at this time' : 'Its ending is unknown'}. ${why}. ${values}`;
}
