// The variables of the world, and the variables and signal of the selected cell.

/** @typedef {{column: string, field: HTMLElement}} ValueRow */

class VariablePanel {
  #cellRows;
  #worldRows;

  /** @param {Recording} recording */
  constructor({ header }) {
    const cellList = byId('cell-variables');
    this.#cellRows = appendVariableRows(cellList, header.cellVariables);
    if (header.hasSignals) this.#cellRows.push(appendValueRow(cellList, 'Signal', 'signal'));
    this.#worldRows = appendVariableRows(byId('world-variables'), header.worldVariables);
    byId('world').hidden = this.#worldRows.length === 0;
  }

  /** @param {Scene} scene */
  show({ recording, tick, inspected }) {
    byId('cell-variables').hidden = !inspected || this.#cellRows.length === 0;
    if (inspected) this.#cellRows.forEach(({ column, field }) => showValue(field, inspected.value(column)));
    if (this.#worldRows.length === 0) return;
    const { readings } = recording.census;
    const sample = lastAtMost(readings.tick, tick);
    this.#worldRows.forEach(({ column, field }) => showValue(field, readings[column][sample]));
  }
}

/**
 * @param {HTMLElement} list
 * @param {string[]} names
 * @returns {ValueRow[]}
 */
function appendVariableRows(list, names) {
  return names.map((name, index) => appendValueRow(list, name, `variable:${index}`));
}

/**
 * @param {HTMLElement} list
 * @param {string} name
 * @param {string} column
 * @returns {ValueRow}
 */
function appendValueRow(list, name, column) {
  appendElement(list, 'dt', '', name);
  return { column, field: appendElement(list, 'dd') };
}
