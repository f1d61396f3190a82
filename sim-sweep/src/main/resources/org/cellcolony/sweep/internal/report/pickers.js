// The page's lists of choices.

/**
 * @param {string} id
 * @returns {HTMLSelectElement}
 */
const selectById = id => /** @type {HTMLSelectElement} */ (byId(id));

/**
 * Lists the colonies that have a quantity, and keeps the reader's choice if it is among them. A neutral one has no wins.
 * @param {string} id of a list in its label
 * @param {Line[]} lines
 * @returns {Line} the chosen one
 */
function pickLine(id, lines) {
  const picker = selectById(id);
  picker.labels[0].hidden = lines.length < 2;
  if (lines[0].name === '') return lines[0];
  const chosen = picker.selectedOptions[0]?.textContent;
  fillSelect(picker, lines.map(({ name }) => name));
  picker.selectedIndex = Math.max(0, lines.findIndex(({ name }) => name === chosen));
  return lines[picker.selectedIndex];
}
