// The world's rectangle, a grid that shows motion and distance, and the scale.

/** The power of ten, in units, that takes from 30 to 300 pixels. */
const gridStep = camera => 10 ** Math.ceil(Math.log10(30 / camera.scale));

/** The world's edges in pixels, cut to the stage, because a canvas loses precision millions of pixels away. */
function worldOnStage(camera, header) {
  const [left, right] = [0, header.width].map(x => clamp(camera.screenX(x), -2, camera.width + 2));
  const [top, bottom] = [0, header.height].map(y => clamp(camera.screenY(y), -2, camera.height + 2));
  return { left, top, right, bottom };
}

function drawGround(pen, { camera, recording: { header } }) {
  const { left, top, right, bottom } = worldOnStage(camera, header);
  pen.fillStyle = INK.ground;
  pen.fillRect(left, top, right - left, bottom - top);
  const gap = gridStep(camera) * camera.scale;
  const firstLine = (origin, edge) => origin + Math.ceil((edge - origin) / gap) * gap;
  pen.fillStyle = INK.grid;
  for (let x = firstLine(camera.screenX(0), left); x < right; x += gap) pen.fillRect(Math.round(x), top, 1, bottom - top);
  for (let y = firstLine(camera.screenY(0), top); y < bottom; y += gap) pen.fillRect(left, Math.round(y), right - left, 1);
  pen.strokeStyle = INK.border;
  pen.strokeRect(left, top, right - left, bottom - top);
}

function drawScale(pen, { camera }) {
  const step = gridStep(camera);
  pen.fillStyle = INK.dim;
  pen.fillRect(20, 34, step * camera.scale, 2);
  pen.font = '11px system-ui, sans-serif';
  pen.fillText(`${formatNumber(step)} ${step === 1 ? 'unit' : 'units'}`, 20, 28);
}
