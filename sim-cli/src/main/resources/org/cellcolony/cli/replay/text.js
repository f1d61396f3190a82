// Helpers for the page's text. A user's words reach the page only through textContent.

const byId = id => document.getElementById(id);

const NUMBERS = new Intl.NumberFormat('en-US', { maximumFractionDigits: 3 });
const formatNumber = value => NUMBERS.format(value);

/** Leaves an unchanged element alone, which spares a layout and keeps the reader's selection. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function appendElement(parent, tag, className = '', text = '') {
  return parent.appendChild(Object.assign(document.createElement(tag), { className, textContent: text }));
}

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
