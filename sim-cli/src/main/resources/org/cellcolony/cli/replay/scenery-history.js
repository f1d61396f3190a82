// The walls and tiles through time. Only the version on the stage is unpacked.

class SceneryHistory {
  #header;
  #packed;
  #index = 0;

  /**
   * @param {Header} header
   * @param {string[]} packed a block for each of the header's sceneryTicks
   * @param {Tables} first the first of them, unpacked
   */
  constructor(header, packed, first) {
    this.#header = header;
    this.#packed = packed;
    this.current = new Scenery(header, first);
  }

  /**
   * Makes the version of a tick the current one.
   * @param {number} tick
   */
  async seek(tick) {
    const index = lastAtMost(this.#header.sceneryTicks, tick);
    if (index === this.#index) return;
    this.current = new Scenery(this.#header, await readBlock(this.#packed[index]));
    this.#index = index;
    tileSheets.clear();
  }
}
