// The timeline's marks for objectives taken, colonies lost and scheduled edits, and stepping from one to the next.

const MILESTONE_SIGNS = { objective: '⚑', loss: '✕', edit: '◆' };

/** Marks of one kind that are closer than this share of the run are drawn as one. */
const MARK_SPACING = 0.004;
const MOST_NAMED_AT_ONCE = 3;

/** @typedef {{tick: number, text: string, milestone: Milestone}} Moment */

class MilestoneBar {
  #recording;
  #player;
  /** @type {Moment[]} In the order of time. */
  #moments;
  #ticks;

  /** @param {ReplayApp} app */
  constructor({ recording, player, colonies }) {
    this.#recording = recording;
    this.#player = player;
    this.#moments = recording.header.milestones.flatMap(milestone => momentsOf(milestone, recording)).sort((one, other) => one.tick - other.tick);
    this.#ticks = this.#moments.map(({ tick }) => tick);
    byId('milestones').hidden = byId('milestone-marks').hidden = this.#moments.length === 0;
    byId('previous-mark').onclick = () => this.step(-1);
    byId('next-mark').onclick = () => this.step(1);
    this.#drawMarks(colonies);
  }

  /** @param {1 | -1} direction pauses at the next mark that way, if there is one */
  step(direction) {
    const { tick } = this.#player;
    const next = this.#ticks[direction > 0 ? lastAtMost(this.#ticks, tick) + 1 : lastAtMost(this.#ticks, Math.ceil(tick) - 1)];
    if (next === undefined) return;
    this.#player.isPlaying = false;
    this.#player.seek(next);
  }

  /** @param {Scene} scene */
  show({ tick }) {
    const last = lastAtMost(this.#ticks, tick);
    const first = lastAtMost(this.#ticks, this.#ticks[last] - 1) + 1;
    setText(byId('milestone'), last < 0 ? this.#explainSigns() : this.#describe(this.#moments.slice(first, last + 1)));
  }

  #explainSigns() {
    const kinds = new Set(this.#recording.header.milestones.map(({ kind }) => kind));
    const words = { objective: 'objective taken', loss: 'colony lost', edit: 'scheduled edit' };
    return `The timeline marks: ${[...kinds].map(kind => `${MILESTONE_SIGNS[kind]} ${words[kind]}`).join(', ')}`;
  }

  /** @param {Moment[]} moments of one tick */
  #describe(moments) {
    const named = moments.slice(0, MOST_NAMED_AT_ONCE).map(({ text, milestone }) => `${MILESTONE_SIGNS[milestone.kind]} ${text}`);
    const others = moments.length > named.length ? `, and ${formatNumber(moments.length - named.length)} more` : '';
    return `${formatNumber(this.#recording.seconds(moments[0].tick))} s: ${named.join(' ')}${others}`;
  }

  /** @param {ColonyStyle[]} colonies */
  #drawMarks(colonies) {
    const { firstTick, lastTick, header } = this.#recording;
    const strip = byId('milestone-marks');
    const shareOf = (/** @type {number} */ tick) => (tick - firstTick) / Math.max(1, lastTick - firstTick);
    for (const { times, ticks } of header.milestones) {
      if (times === ticks.length) continue;
      const [from, to] = ticks.map(shareOf);
      Object.assign(appendElement(strip, 'i').style, { left: `${100 * from}%`, width: `${100 * (to - from)}%` });
    }
    const taken = new Set();
    for (const moment of this.#moments) {
      const { kind, colony } = moment.milestone;
      const place = `${kind} ${Math.round(shareOf(moment.tick) / MARK_SPACING)}`;
      if (taken.has(place)) continue;
      taken.add(place);
      const mark = appendElement(strip, 'span', kind, MILESTONE_SIGNS[kind]);
      Object.assign(mark.style, { left: `${100 * shareOf(moment.tick)}%`, color: colonies[colony]?.colour ?? INK.bright });
      mark.title = this.#describe([moment]);
      mark.onclick = () => this.#player.seek(moment.tick);
    }
  }
}

/**
 * @param {Milestone} milestone
 * @param {Recording} recording
 * @returns {Moment[]} for one that repeats often, its first and its last
 */
function momentsOf(milestone, { header: { colonies } }) {
  const { kind, colony, objective, times, ticks } = milestone;
  const name = colonies[colony]?.name;
  const text = { objective: `${name} took objective ${objective + 1}`, loss: `${name} lost its last cell`, edit: milestone.text }[kind];
  const repeat = (/** @type {number} */ index) => (times > ticks.length ? ` (the ${index === 0 ? 'first' : 'last'} of ${formatNumber(times)} times)` : '');
  return ticks.map((tick, index) => ({ tick, text: text + repeat(index), milestone }));
}
