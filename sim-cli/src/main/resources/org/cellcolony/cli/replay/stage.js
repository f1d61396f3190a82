// The canvas. Each layer takes a pen that draws in CSS pixels, and the scene that main.js puts together.

/** From the bottom to the top. */
const LAYERS = [
  drawGround,
  drawFields,
  drawBases,
  drawObjectives,
  drawTiles,
  drawWalls,
  drawCells,
  drawColonyRims,
  drawEffects,
  drawBaseLabels,
  drawObjectiveNumbers,
  drawSelection,
  drawNotes,
  drawScale,
];

/** Gives a canvas one pixel for each of the screen's, and returns a clean pen. */
function preparePen(canvas, width, height) {
  const pixelWidth = Math.round(width * devicePixelRatio);
  const pixelHeight = Math.round(height * devicePixelRatio);
  if (canvas.width !== pixelWidth) canvas.width = pixelWidth;
  if (canvas.height !== pixelHeight) canvas.height = pixelHeight;
  const pen = canvas.getContext('2d');
  pen.setTransform(pixelWidth / width, 0, 0, pixelHeight / height, 0, 0);
  pen.clearRect(0, 0, width, height);
  return pen;
}

function drawStage(scene) {
  const pen = preparePen(byId('stage'), scene.camera.width, scene.camera.height);
  for (const layer of LAYERS) {
    pen.save();
    layer(pen, scene);
    pen.restore();
  }
}
