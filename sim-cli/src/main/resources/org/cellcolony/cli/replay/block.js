// Reads the packed columns that Block.java writes.

/** Gives an object of tables, each an object of Float64Array columns. */
async function readBlock(base64) {
  const bytes = await inflate(base64);
  const view = new DataView(bytes.buffer);
  const tables = {};
  let at = 0;
  while (at < bytes.length) {
    const nameEnd = at + 1 + bytes[at];
    const [table, column] = String.fromCharCode(...bytes.subarray(at + 1, nameEnd)).split('.');
    const layout = {
      rows: view.getUint32(nameEnd),
      stepsPerUnit: view.getUint32(nameEnd + 4),
      isDelta: bytes[nameEnd + 8] === 1,
      width: bytes[nameEnd + 9],
    };
    const read = layout.stepsPerUnit === 0 ? readExactColumn : readColumn;
    (tables[table] ??= {})[column] = read(bytes.subarray(nameEnd + 10), layout);
    at = nameEnd + 10 + layout.rows * layout.width;
  }
  return tables;
}

async function inflate(base64) {
  const text = atob(base64);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const stream = new Response(deflated).body.pipeThrough(new DecompressionStream('deflate'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function readColumn(planes, { rows, stepsPerUnit, isDelta, width }) {
  const values = new Float64Array(rows);
  let steps = 0;
  for (let row = 0; row < rows; row++) {
    // Arithmetic, because JavaScript's shifts stop at 32 bits.
    let code = 0;
    for (let plane = width - 1; plane >= 0; plane--) code = code * 256 + planes[plane * rows + row];
    steps = (isDelta ? steps : 0) + (code % 2 === 0 ? code / 2 : -(code + 1) / 2);
    values[row] = steps / stepsPerUnit;
  }
  return values;
}
