// In the legend, each colony's team at the replay's time, or when the colony will be added.

class TeamTags {
  #tags;
  #shownRoster = -1;

  /** @param {Recording} recording whose legend has its rows */
  constructor({ header }) {
    const isPlain = header.rosters.length === 1 && header.rosters[0].every(team => team === '');
    const counts = isPlain ? [] : [...byId('legend').querySelectorAll('.colony-count')];
    this.#tags = counts.map(count => {
      const tag = Object.assign(document.createElement('span'), { className: 'tag team' });
      count.before(tag);
      return tag;
    });
  }

  /** @param {Scene} scene */
  show({ recording, tick }) {
    const roster = lastAtMost(recording.header.rosterTicks, tick);
    if (roster === this.#shownRoster) return;
    this.#shownRoster = roster;
    this.#tags.forEach((tag, colony) => {
      const text = describeMembership(recording, roster, colony);
      setText(tag, text);
      tag.title = text;
      tag.hidden = text === '';
    });
  }
}

/**
 * @param {Recording} recording
 * @param {number} roster an index into the header's rosters
 * @param {number} colony
 * @returns {string} empty for a colony that is on its own
 */
function describeMembership(recording, roster, colony) {
  const { rosters, rosterTicks } = recording.header;
  const teams = rosters[roster];
  if (colony < teams.length) return teams[colony] === '' ? '' : `team ${teams[colony]}`;
  const arrival = rosterTicks[rosters.findIndex(later => colony < later.length)];
  return `from ${formatNumber(recording.seconds(arrival))} s`;
}
