// An address that names a time and a cell: replay.html#t=12.5&cell=42.

/** By their keys in a link. The colours come first, since the chart follows them. */
const LINKED_LISTS = { colour: 'colour-picker', chart: 'chart-picker' };

/** @param {ReplayApp} app */
function bindLink(app) {
  // In a notebook's frame, the page has no address of its own.
  byId('copy-link').hidden = location.protocol === 'about:';
  byId('copy-link').onclick = () => copyLink(app);
  addEventListener('hashchange', () => followLink(app));
  followLink(app);
}

/** @param {ReplayApp} app */
function followLink({ recording, player, chooser }) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [time, cell] = [link.get('t'), link.get('cell')];
  const seconds = time?.trim() ? Number(time.replace(/s$/, '')) : NaN;
  const id = cell === null ? null : readCellId(cell);
  const tick = Math.round(seconds / recording.header.tickSeconds);
  const problems = [
    time !== null && Number.isNaN(tick) ? "The link's t is not a number of seconds." : '',
    tick < recording.firstTick || tick > recording.lastTick ? `The recording is only from ${formatNumber(recording.seconds(recording.firstTick))} to ${formatNumber(recording.seconds(recording.lastTick))} s.` : '',
    id === undefined ? "The link's cell is not an id." : '',
    ...Object.entries(LINKED_LISTS).map(([key, list]) => (pickByName(list, link.get(key)) ? '' : `The link's ${key} is not in the list.`)),
  ];
  setText(byId('link-status'), problems.filter(Boolean).join(' '));
  if (Number.isNaN(tick)) {
    if (id) chooser.visit(id);
    return;
  }
  player.isPlaying = false;
  player.seek(tick);
  chooser.select(id ?? null);
}

/**
 * @param {string} id of a list
 * @param {string | null} name null leaves it as it is
 * @returns {boolean} false if the list has no such choice
 */
function pickByName(id, name) {
  const list = /** @type {HTMLSelectElement} */ (byId(id));
  const index = [...list.options].findIndex(({ value }) => value === name);
  if (index >= 0) Object.assign(list, { selectedIndex: index }).dispatchEvent(new Event('change'));
  return index >= 0 || name === null;
}

/** @param {ReplayApp} app */
async function copyLink({ recording, player, inspector }) {
  const seconds = Number(recording.seconds(Math.floor(player.tick)).toPrecision(12));
  const link = new URLSearchParams({ t: String(seconds) });
  if (inspector.id !== null) link.set('cell', String(inspector.id));
  const lists = Object.entries(LINKED_LISTS).map(([key, id]) => ({ key, list: /** @type {HTMLSelectElement} */ (byId(id)) }));
  // A lone colony opens on a trait, so there even the first choices need naming.
  const isPlain = lists.every(({ list }) => list.selectedIndex === 0) && (recording.header.colonies.length > 1 || byId('colours').hidden);
  if (!isPlain) lists.forEach(({ key, list }) => link.set(key, list.value));
  history.replaceState(null, '', `#${link}`);
  try {
    await navigator.clipboard.writeText(location.href);
    setText(byId('link-status'), 'The link was copied.');
  } catch {
    setText(byId('link-status'), 'The link is in the address bar.');
  }
}
