// A table of estimates, each as a number and as a bar from 0 with its interval. All share one scale.

/**
 * @typedef {object} IntervalColumn
 * @property {(heading: HTMLElement) => void} name fills its heading
 * @property {string} colour
 * @property {(Estimate | string)[]} cells for each row an estimate, or words in its place
 * @property {string[]} [doubts] for each row, why its estimate may be biased, or empty text
 */

/**
 * @param {HTMLTableElement} table
 * @param {{corner: string, labels: string[]}} rows
 * @param {IntervalColumn[]} columns
 * @param {(value: number) => string} format
 * @param {number[]} alwaysShown values that the scale includes
 */
function fillIntervalTable(table, { corner, labels }, columns, format, alwaysShown) {
  const numbers = columns.flatMap(({ cells }) => cells.flatMap(cell => (typeof cell === 'string' ? [] : cell)));
  const [least, most] = extent([...alwaysShown, ...numbers]);
  const placeOf = (/** @type {number} */ value) => (most > least ? (100 * (value - least)) / (most - least) : 50);
  table.replaceChildren();
  const head = table.createTHead().insertRow();
  appendKeyHeading(head, corner, 'col');
  columns.forEach(({ name }) => name(Object.assign(appendElement(head, 'th'), { scope: 'col' })));
  const body = table.createTBody();
  labels.forEach((label, index) => {
    const row = body.insertRow();
    appendKeyHeading(row, label, 'row');
    for (const { cells, colour, doubts } of columns) {
      const [cell, content] = [row.insertCell(), cells[index]];
      cell.style.width = `${75 / columns.length}%`;
      if (typeof content === 'string') appendElement(cell, 'span', 'interval', content);
      else showInterval(cell, content, { colour, doubt: doubts?.[index] }, format, placeOf);
    }
  });
}

/**
 * A long key breaks after its dots.
 * @param {HTMLElement} row
 * @param {string} text
 * @param {string} scope
 */
function appendKeyHeading(row, text, scope) {
  const parts = text.split(/(?<=\.)(?=\D)/).flatMap(part => [part, document.createElement('wbr')]);
  Object.assign(appendElement(row, 'th'), { scope }).append(...parts);
}

/**
 * @param {HTMLElement} cell
 * @param {Estimate} estimate
 * @param {{colour: string, doubt?: string}} style
 * @param {(value: number) => string} format
 * @param {(value: number) => number} placeOf in percent of the cell's width
 */
function showInterval(cell, [value, low, high], { colour, doubt }, format, placeOf) {
  if (value === null) {
    appendElement(cell, 'span', 'interval', 'no value');
    return;
  }
  const hasInterval = low !== null && high !== null;
  const isClear = hasInterval && !doubt && (low > 0 || high < 0);
  appendElement(cell, isClear ? 'b' : 'span', '', format(value));
  if (hasInterval) appendElement(cell, 'span', 'interval', ` (${format(low)} to ${format(high)})`);
  const track = appendElement(cell, 'div', 'track');
  const stretch = (/** @type {string} */ kind, /** @type {number} */ from, /** @type {number} */ to) =>
    Object.assign(appendElement(track, 'div', kind).style, { left: `${placeOf(from)}%`, width: `${placeOf(to) - placeOf(from)}%` });
  stretch('', Math.min(0, value), Math.max(0, value)).background = colour + (isClear ? 'a0' : '40');
  stretch('zero', 0, 0);
  if (hasInterval) stretch('whisker', low, high);
  if (doubt) appendElement(cell, 'p', 'interval doubt', doubt);
}

/**
 * @param {string} id
 * @returns {HTMLTableElement}
 */
const tableById = id => /** @type {HTMLTableElement} */ (byId(id));
