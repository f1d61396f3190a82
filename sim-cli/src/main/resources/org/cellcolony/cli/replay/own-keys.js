// Which keys a control keeps for itself, so that the page's shortcuts do not lock out a reader with only a keyboard.

/** @param {KeyboardEvent} event */
function isControlsOwnKey({ key, target }) {
  if (!(target instanceof Element)) return false;
  return target.matches('select, input[type=text]') || (key === ' ' && target.matches('button, summary, input[type=checkbox]'));
}

/** After a choice by pointer, Space should play, and not open that list again. */
function releasePointedControls() {
  let isPointing = false;
  addEventListener('pointerdown', () => (isPointing = true), { capture: true });
  addEventListener('keydown', () => (isPointing = false), { capture: true });
  addEventListener('click', ({ target }) => {
    if (isPointing && target instanceof HTMLElement && target.matches('button, input[type=checkbox]')) target.blur();
  });
  addEventListener('change', ({ target }) => {
    if (isPointing && target instanceof HTMLSelectElement) target.blur();
  });
}
