// The selected cell's note, and the switch for those of all the others.

class NotePanel {
  /**
   * @param {Recording} recording
   * @param {() => void} onChange
   */
  constructor({ header }, onChange) {
    const box = /** @type {HTMLInputElement} */ (byId('all-notes'));
    byId('note-key').hidden = !header.hasNotes;
    box.checked = noteSwitch.isOn;
    box.onchange = () => {
      noteSwitch.isOn = box.checked;
      onChange();
    };
  }

  /** @param {Scene} scene */
  show({ inspected }) {
    setOptionalText(byId('cell-note'), (inspected && notesOf(inspected.frame).get(inspected.id)?.text) ?? '');
  }
}
