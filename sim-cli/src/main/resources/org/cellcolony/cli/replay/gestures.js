// The pointer on the stage: a drag pans, the wheel or a pinch zooms, and a click picks.

/** A press that travels no more pixels than this is a click. */
const CLICK_TRAVEL = 4;
const WHEEL_PIXELS_PER_DOUBLING = 300;
const WHEEL_PIXELS_PER_LINE = 33;

function bindGestures(canvas, camera, onClick) {
  const pointers = new Map();
  let travel = 0;
  const placeOf = event => ({ x: event.offsetX, y: event.offsetY });
  const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

  canvas.onpointerdown = event => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, placeOf(event));
    travel = pointers.size === 1 ? 0 : Infinity;
  };
  canvas.onpointermove = event => {
    const before = pointers.get(event.pointerId);
    if (!before) return;
    const now = placeOf(event);
    const other = [...pointers.values()].find(place => place !== before);
    travel = Math.max(travel, distance(now, before));
    if (travel <= CLICK_TRAVEL) return;
    pointers.set(event.pointerId, now);
    if (other) camera.zoom(Math.max(1, distance(now, other)) / Math.max(1, distance(before, other)), other.x, other.y);
    else camera.pan(now.x - before.x, now.y - before.y);
  };
  canvas.onpointerup = event => {
    if (pointers.delete(event.pointerId) && travel <= CLICK_TRAVEL) onClick(event.offsetX, event.offsetY);
  };
  canvas.onpointercancel = event => pointers.delete(event.pointerId);
  canvas.addEventListener('wheel', event => {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_PIXELS_PER_LINE);
    camera.zoom(2 ** (-pixels / WHEEL_PIXELS_PER_DOUBLING), event.offsetX, event.offsetY);
  }, { passive: false });
}
