// An address that names a time and a cell: replay.html#t=12.5&cell=42.

/** @param {ReplayApp} app */
function bindLink(app) {
  // In a notebook's frame, the page has no address of its own.
  byId('copy-link').hidden = location.protocol === 'about:';
  byId('copy-link').onclick = () => copyLink(app);
  addEventListener('hashchange', () => followLink(app));
  followLink(app);
}

/** @param {ReplayApp} app */
function followLink({ recording, player, family }) {
  const link = new URLSearchParams(location.hash.slice(1));
  const [time, cell] = [link.get('t'), link.get('cell')];
  const seconds = time?.trim() ? Number(time.replace(/s$/, '')) : NaN;
  const id = cell === null ? null : readCellId(cell);
  const tick = Math.round(seconds / recording.header.tickSeconds);
  const problems = [
    time !== null && Number.isNaN(tick) ? "The link's t is not a number of seconds." : '',
    tick < recording.firstTick || tick > recording.lastTick ? "The link's time is outside the recording." : '',
    id === undefined ? "The link's cell is not an id." : '',
  ];
  setText(byId('link-status'), problems.join(' ').trim());
  if (Number.isNaN(tick)) {
    if (id) family.visit(id);
    return;
  }
  player.isPlaying = false;
  player.seek(tick);
  family.select(id ?? null);
}

/** @param {ReplayApp} app */
async function copyLink({ recording, player, inspector }) {
  const seconds = Number(recording.seconds(Math.floor(player.tick)).toPrecision(12));
  history.replaceState(null, '', `#t=${seconds}${inspector.id === null ? '' : `&cell=${inspector.id}`}`);
  try {
    await navigator.clipboard.writeText(location.href);
    setText(byId('link-status'), `Copied ${location.hash}`);
  } catch {
    setText(byId('link-status'), 'The link is in the address bar.');
  }
}
