// Tooltips by keyboard, and keeping them true while the page scrolls.

/** @type {(() => void) | undefined} Shows the tooltip of the chart that the keys are in. */
let showTipOfKeys;

/** @type {Record<string, [number, number]>} Columns and rows. */
const CURSOR_STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/**
 * Lets the arrow keys move over a chart's marks.
 * @param {HTMLElement} chart
 * @param {{columns: number, rows: number}} size
 * @param {(column: number, row: number) => void} show shows the tooltip of a mark
 * @param {() => void} hide
 */
function bindKeyCursor(chart, { columns, rows }, show, hide) {
  let [column, row] = [0, 0];
  const enter = () => {
    showTipOfKeys = () => show(column, row);
    showTipOfKeys();
    byId('spoken').textContent = byId('tip').innerText;
  };
  const leave = () => {
    showTipOfKeys = undefined;
    hide();
  };
  chart.tabIndex = 0;
  chart.onfocus = () => chart.matches(':focus-visible') && enter();
  // After a tap on another chart, the tooltip is already that one's.
  chart.onblur = () => showTipOfKeys && leave();
  chart.onkeydown = event => {
    if (event.key === 'Escape') leave();
    const step = CURSOR_STEPS[event.key];
    // In a chart of one row, up and down are left to scroll the page.
    if (!step || (step[1] !== 0 && rows === 1) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    column = Math.max(0, Math.min(columns - 1, column + step[0]));
    row = Math.max(0, Math.min(rows - 1, row + step[1]));
    enter();
  };
}

/**
 * @param {HTMLElement} holder
 * @param {Plot} plot
 * @param {string} name
 */
function bindPlotKeys(holder, plot, name) {
  holder.setAttribute('role', 'application');
  holder.setAttribute('aria-label', `${name}. The arrow keys read its values.`);
  const [places] = plot.data;
  bindKeyCursor(
    holder,
    { columns: places.length, rows: 1 },
    column => plot.setCursor({ left: Math.max(0, plot.valToPos(places[column], 'x')), top: 0 }),
    () => plot.setCursor({ left: -10, top: -10 }),
  );
}

/** @param {HTMLTableElement} table whose cells show their tooltips as the mouse moves over them */
function bindHeatKeys(table) {
  const rows = [...table.tBodies[0].rows].map(row => [...row.querySelectorAll('td')]);
  const unmark = () => table.querySelector('.current')?.classList.remove('current');
  const show = (/** @type {number} */ column, /** @type {number} */ row) => {
    const cell = rows[row][column];
    if (!cell.matches('.current')) cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    unmark();
    cell.classList.add('current');
    const { right, bottom } = cell.getBoundingClientRect();
    cell.dispatchEvent(new MouseEvent('mousemove', { clientX: right, clientY: bottom }));
  };
  bindKeyCursor(byId('heat-holder'), { columns: rows[0].length, rows: rows.length }, show, () => {
    unmark();
    hideTip();
  });
}

// A tooltip is fixed to the window, so it would stay behind as its chart moves away.
addEventListener('scroll', () => (showTipOfKeys ?? hideTip)(), { capture: true });
