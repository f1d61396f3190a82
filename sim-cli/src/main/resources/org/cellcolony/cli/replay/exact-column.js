// Reads the columns that Block.java stores bit for bit.

/**
 * @param {Uint8Array} planes the highest byte of each double, then the next byte of each, and so on
 * @param {{rows: number, width: number}} layout the bytes after the first `width` are zeros
 * @returns {Float64Array}
 */
function readExactColumn(planes, { rows, width }) {
  const bytes = new DataView(new ArrayBuffer(Float64Array.BYTES_PER_ELEMENT));
  const values = new Float64Array(rows);
  for (let row = 0; row < rows; row++) {
    for (let plane = 0; plane < width; plane++) bytes.setUint8(plane, planes[plane * rows + row]);
    values[row] = bytes.getFloat64(0);
  }
  return values;
}
