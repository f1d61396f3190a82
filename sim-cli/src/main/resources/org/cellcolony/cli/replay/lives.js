// When each cell began and ended, and its family, from the table that ShownLives.java writes.

/**
 * @typedef {object} Life
 * @property {number} parent 0 for none
 * @property {number} born a tick
 * @property {number} ended the first tick without it; infinite if it outlives the recording
 * @property {string} cause of its end
 * @property {number[]} daughters
 */

/**
 * @param {Recording} recording
 * @param {number} id
 * @returns {Life | undefined} nothing if there was no such cell, or its life was thinned away
 */
function lifeOf({ header, census: { lives } }, id) {
  const row = lastAtMost(lives.id, id);
  if (lives.id[row] !== id) return undefined;
  const daughter = id + lives.toDaughter[row];
  return {
    parent: lives.parent[row],
    born: lives.born[row],
    ended: lives.ticks[row] < 0 ? Infinity : lives.born[row] + lives.ticks[row],
    cause: header.causes[lives.cause[row]] ?? 'split',
    daughters: daughter === id ? [] : [daughter, daughter + lives.toSister[row]],
  };
}

/** Finds the values of a selected cell that is not on the stage. */
class CellMemory {
  /** @type {DrawnCell | undefined} For a cell whose life was thinned away, this is all that is known. */
  #lastDrawn;

  /**
   * @param {Recording} recording
   * @param {number | null} id
   * @param {number} tick
   * @param {DrawnCell | undefined} drawn
   * @returns {Promise<DrawnCell | undefined>} the cell as in the frame of its life that is nearest to the tick
   */
  async recall(recording, id, tick, drawn) {
    if (drawn) return (this.#lastDrawn = drawn);
    if (id === null) return undefined;
    const life = lifeOf(recording, id);
    if (life) {
      const within = clamp(tick, Math.max(life.born, recording.firstTick), Math.max(recording.firstTick, life.ended - 1));
      const earlier = recording.frameIndexAt(within);
      // Before its birth, the frame after that is the first to have it.
      const frame = await recording.frame(recording.header.frameTicks[earlier] < life.born ? earlier + 1 : earlier);
      const row = rowOf(frame, id);
      if (row >= 0) return new Track(frame, row, pointOf(frame, row), pointOf(frame, row));
    }
    return this.#lastDrawn?.id === id ? this.#lastDrawn : undefined;
  }
}
