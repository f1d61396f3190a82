// The selected cell's birth, parent and daughters.

class FamilyPanel {
  #app;

  /** @param {ReplayApp} app */
  constructor(app) {
    this.#app = app;
  }

  /** @param {Scene} scene */
  show({ recording, inspected }) {
    const { id } = this.#app.inspector;
    const life = id === null ? undefined : lifeOf(recording, id);
    const born = life?.born ?? (inspected && inspected.frame.tick - inspected.value('ageTicks'));
    byId('cell-family').hidden = born === undefined;
    if (born === undefined) return;
    setText(byId('cell-born'), `at ${formatNumber(recording.seconds(born))} s`);
    const parent = life?.parent ?? inspected?.value('parent');
    this.#showRelatives('cell-parent', parent ? [parent] : [], born - 1);
    this.#showRelatives('cell-daughters', life?.daughters ?? [], life?.ended ?? 0);
  }

  /**
   * @param {string} fieldId of a value that has a button for each relative there can be
   * @param {number[]} ids
   * @param {number} tick at which they live
   */
  #showRelatives(fieldId, ids, tick) {
    const field = byId(fieldId);
    // A hidden button would drop the focus, and with it the reader's place.
    if (ids.length === 0 && field.contains(document.activeElement)) byId('cell-id').focus({ preventScroll: true });
    field.hidden = /** @type {HTMLElement} */ (field.previousElementSibling).hidden = ids.length === 0;
    field.querySelectorAll('button').forEach((button, place) => {
      setText(button, `Cell ${ids[place]}`);
      button.onclick = () => this.#app.chooser.visit(ids[place], tick);
    });
  }
}
