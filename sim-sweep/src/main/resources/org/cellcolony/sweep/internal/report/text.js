// Helpers for the page's text. A user's words reach the page only through textContent.

const byId = id => document.getElementById(id);

const WHOLE_NUMBERS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 0 });
const SMALL_NUMBERS = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 3 });
const TICK_NUMBERS = new Intl.NumberFormat('en-US', { maximumSignificantDigits: 8 });

const formatNumber = value => (Math.abs(value) >= 100 ? WHOLE_NUMBERS : SMALL_NUMBERS).format(value);
const formatCount = (count, noun) => `${WHOLE_NUMBERS.format(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Keeps "0%" and "100%" for never and always. */
function formatShare(share) {
  if (share > 0 && share < 0.005) return '<1%';
  return share >= 0.995 && share < 1 ? '>99%' : `${Math.round(100 * share)}%`;
}

function appendElement(parent, tag, className = '', text = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

/** The name of a line after its mark, which differs in shape as well as colour. */
function appendName(parent, { name, colour, mark }) {
  appendElement(parent, 'span', 'swatch', mark).style.color = colour;
  parent.append(`${name} `);
}

function appendEstimate(parent, { mean, low, high }, format) {
  appendElement(parent, 'b', '', mean === null ? 'no runs' : format(mean));
  if (low !== null) appendElement(parent, 'span', 'interval', ` ${format(low)} to ${format(high)}`);
}

const LONGEST_LABEL = 22;

/** Keeps both ends of a long label, since paths and class names often differ only at the last. */
function shorten(label) {
  const letters = [...label];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, 8).join('')}…${letters.slice(9 - LONGEST_LABEL).join('')}` : label;
}

/** A table's heading, cut short where it is long. */
function appendHeading(row, text, scope) {
  const heading = Object.assign(appendElement(row, 'th'), { scope, title: text });
  return appendElement(heading, 'span', '', shorten(text));
}

/** Each option's value is its index. */
function fillSelect(select, labels) {
  select.replaceChildren(...labels.map((label, index) => new Option(label, index)));
}

/** Shows the tooltip beside a place in the window, with a title and whatever `fill` adds. */
function showTip(x, y, title, fill) {
  const tip = byId('tip');
  tip.replaceChildren();
  appendElement(appendElement(tip, 'p'), 'b', '', title);
  fill(tip);
  tip.hidden = false;
  const { clientWidth, clientHeight } = document.documentElement;
  const beside = (at, size, room) => Math.max(4, Math.min(room - size - 4, at + 14 + size < room ? at + 14 : at - 14 - size));
  tip.style.left = `${beside(x, tip.offsetWidth, clientWidth)}px`;
  tip.style.top = `${beside(y, tip.offsetHeight, clientHeight)}px`;
}

function hideTip() {
  byId('tip').hidden = true;
}
