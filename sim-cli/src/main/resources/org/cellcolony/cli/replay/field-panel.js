// For each field a switch in its colour, and its peak and total at the replay's time.

const FIELD_DIGITS = 3;

class FieldPanel {
  #values;

  /**
   * @param {Recording} recording
   * @param {() => void} onChange
   */
  constructor({ header }, onChange) {
    byId('field-key').hidden = header.fields.length === 0;
    this.#values = header.fields.map(({ name }, field) => {
      const row = appendElement(byId('fields'), 'li');
      const label = appendElement(row, 'label', 'field-name');
      const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: true });
      box.style.accentColor = fieldColour(field);
      box.onchange = () => {
        if (box.checked) hiddenFields.delete(field);
        else hiddenFields.add(field);
        onChange();
      };
      label.append(box, name);
      label.title = name;
      return appendElement(row, 'span', 'dim');
    });
  }

  /** @param {Scene} scene */
  show({ frame: { fields } }) {
    this.#values.forEach((element, field) => {
      const [peak, total] = [fields.peak[field], fields.total[field]].map(value => formatValue(value, FIELD_DIGITS));
      setText(element, `peak ${peak} · total ${total}`);
    });
  }
}
