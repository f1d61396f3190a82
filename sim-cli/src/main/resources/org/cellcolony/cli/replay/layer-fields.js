// The fields, each a wash of its own colour. They are stored by FieldImage.java.

/** The level of a field's peak. */
const TOP_FIELD_LEVEL = 63;
/** Of 255, at the peak. It leaves the cells the brightest thing on the stage. */
const MOST_FIELD_ALPHA = 130;
const FIELD_COLOURS = ['#9d7bff', '#3ddc97', '#ffd166', '#4cc9f0', '#ff6b8b', '#d0d6e0'];

/** @type {Set<number>} The places of the fields that the reader has switched off. */
const hiddenFields = new Set();
/** @type {WeakMap<Float64Array, HTMLCanvasElement>} By a frame's levels, so an image lasts as long as its frame. */
const fieldImages = new WeakMap();

/** @param {number} field its place in the header */
const fieldColour = field => FIELD_COLOURS[field % FIELD_COLOURS.length];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Scene} scene
 */
function drawFields(pen, { camera, frame, recording: { header } }) {
  header.fields.forEach(({ columns, patchSide }, field) => {
    if (hiddenFields.has(field)) return;
    const levels = frame[`field:${field}`].level;
    const image = fieldImages.get(levels) ?? paintField(levels, columns, fieldColour(field));
    fieldImages.set(levels, image);
    // Only the part on the stage is drawn, since a canvas loses precision millions of pixels away.
    const { left, top, right, bottom } = worldOnStage(camera, header);
    const patchPixels = patchSide * camera.scale;
    const [x, y] = [(left - camera.screenX(0)) / patchPixels, (top - camera.screenY(0)) / patchPixels];
    const [width, height] = [right - left, bottom - top];
    pen.drawImage(image, x, y, width / patchPixels, height / patchPixels, left, top, width, height);
  });
}

/**
 * A pixel for each patch. The last column and row are repeated, for the strip of the world that is left over.
 * @param {Float64Array} levels row by row
 * @param {number} columns
 * @param {string} colour
 * @returns {HTMLCanvasElement}
 */
function paintField(levels, columns, colour) {
  const rows = levels.length / columns;
  const pixels = new ImageData(columns + 1, rows + 1);
  const channels = [1, 3, 5].map(at => parseInt(colour.slice(at, at + 2), 16));
  for (let row = 0, at = 0; row <= rows; row++) {
    for (let column = 0; column <= columns; column++, at += 4) {
      const level = levels[Math.min(row, rows - 1) * columns + Math.min(column, columns - 1)];
      pixels.data.set(channels, at);
      pixels.data[at + 3] = (MOST_FIELD_ALPHA * level) / TOP_FIELD_LEVEL;
    }
  }
  const image = Object.assign(document.createElement('canvas'), { width: pixels.width, height: pixels.height });
  image.getContext('2d')?.putImageData(pixels, 0, 0);
  return image;
}
