// The recorded run. Frames stay packed until they are needed, so the page's memory stays near its size.

const CACHED_FRAMES = 8;

/** The index of the last of the sorted values that is at most the limit, or -1. */
function lastAtMost(values, limit) {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low - 1;
}

class Recording {
  #packedFrames;
  #cache = new Map();

  static async load() {
    const [census, effects, ...frames] = byId('blocks').textContent.trim().split(/\s+/);
    const header = JSON.parse(byId('header').textContent);
    const sceneries = frames.splice(0, header.sceneryTicks.length);
    const tables = await Promise.all([census, effects, sceneries[0]].map(readBlock));
    return new Recording(header, tables[0], tables[1].effects, new SceneryHistory(header, sceneries, tables[2]), frames);
  }

  constructor(header, census, effects, sceneries, packedFrames) {
    this.header = header;
    this.census = census;
    this.effects = effects;
    this.sceneries = sceneries;
    this.#packedFrames = packedFrames;
    this.firstTick = header.frameTicks[0];
    this.lastTick = header.frameTicks.at(-1);
    /** By a cell's id, the tick, place and cause of its split or death, if that effect was kept. */
    this.ends = this.#findEnds();
  }

  /** As at the tick that was drawn last. */
  get scenery() {
    return this.sceneries.current;
  }

  seconds(tick) {
    return tick * this.header.tickSeconds;
  }

  frameIndexAt(tick) {
    return lastAtMost(this.header.frameTicks, tick);
  }

  /** The motion from a frame to the next. It also starts to unpack the frame after those. */
  async span(index) {
    const [from, to] = [0, 1, 2].map(ahead => this.#frame(Math.min(index + ahead, this.#packedFrames.length - 1)));
    return new Span(index, await from, await to, this.ends);
  }

  frame(index) {
    return this.#frame(Math.min(index, this.#packedFrames.length - 1));
  }

  /** For each objective, its holder's index or -1: as in a frame, and then as taken up to the tick. */
  holdersAt(frame, tick) {
    if (!frame.objectives) return [];
    const { effects, header } = this;
    const holders = [...frame.objectives.holder];
    const taken = header.eventKinds.indexOf('objective_taken');
    for (let row = lastAtMost(effects.tick, frame.tick) + 1; effects.tick[row] <= tick; row++) {
      if (effects.kind[row] === taken) holders[effects.objective[row]] = effects.colony[row];
    }
    return holders;
  }

  #frame(index) {
    const tick = this.header.frameTicks[index];
    const frame = this.#cache.get(index) ?? readBlock(this.#packedFrames[index]).then(tables => ({ tick, ...tables }));
    // A map keeps its order of insertion, so its first key is the one unused for longest.
    this.#cache.delete(index);
    this.#cache.set(index, frame);
    if (this.#cache.size > CACHED_FRAMES) this.#cache.delete(this.#cache.keys().next().value);
    return frame;
  }

  #findEnds() {
    const { effects, header } = this;
    const ends = new Map();
    effects.id.forEach((id, row) => {
      const kind = header.eventKinds[effects.kind[row]];
      if (kind === 'split' || kind === 'died') {
        const cause = header.causes[effects.cause[row]] ?? kind;
        ends.set(id, { tick: effects.tick[row], x: effects.x[row], y: effects.y[row], cause });
      }
    });
    return ends;
  }
}
