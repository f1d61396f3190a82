// The motion between two recorded frames.

/** One cell's straight path from one point in time and space to another. Its other values are a row of a frame. */
class Track {
  constructor(frame, row, start, end) {
    this.frame = frame;
    this.row = row;
    this.id = frame.cells.id[row];
    this.start = start;
    this.end = end;
    this.x = start.x;
    this.y = start.y;
  }

  /** A frame may leave out a column that is all zeros. */
  value(column) {
    return this.frame.cells[column]?.[this.row] ?? 0;
  }

  /** Returns whether the cell is in the world at that tick. */
  moveTo(tick) {
    const { start, end } = this;
    const part = (tick - start.tick) / (end.tick - start.tick);
    this.x = start.x + (end.x - start.x) * part;
    this.y = start.y + (end.y - start.y) * part;
    return tick >= start.tick && tick < end.tick;
  }
}

const pointOf = (frame, row) => ({ tick: frame.tick, x: frame.cells.x[row], y: frame.cells.y[row] });

function rowOf(frame, id) {
  const row = lastAtMost(frame.cells.id, id);
  return frame.cells.id[row] === id ? row : -1;
}

class Span {
  #tracks = [];

  /** After the last frame, "to" is "from", and the cells stand still. */
  constructor(index, from, to, ends) {
    this.index = index;
    this.from = from;
    this.to = to;
    const splits = this.#addNewcomers(ends);
    from.cells.id.forEach((id, row) => {
      const end = this.#nextPoint(row) ?? ends.get(id) ?? splits.get(id) ?? this.#guessEnd(row);
      const isWithin = end.tick <= to.tick || to === from;
      this.#tracks.push(new Track(from, row, pointOf(from, row), isWithin ? end : this.#guessEnd(row)));
    });
  }

  /** The cells in the world at a tick, which may have a fraction. Their x and y hold until the next call. */
  cellsAt(tick) {
    return this.#tracks.filter(track => track.moveTo(tick));
  }

  #nextPoint(row) {
    if (this.to === this.from) return { ...pointOf(this.from, row), tick: Infinity };
    const next = rowOf(this.to, this.from.cells.id[row]);
    return next < 0 ? undefined : pointOf(this.to, next);
  }

  /** Starts each at its birth, where its parent was. Returns those starts by the parent's id. */
  #addNewcomers(ends) {
    const { from, to } = this;
    const splits = new Map();
    to.cells.id.forEach((id, row) => {
      if (rowOf(from, id) >= 0) return;
      const parent = to.cells.parent[row];
      const parentRow = rowOf(from, parent);
      const { x, y } = ends.get(parent) ?? (parentRow < 0 ? pointOf(to, row) : pointOf(from, parentRow));
      const birth = to.tick - to.cells.ageTicks[row];
      const start = { tick: birth > from.tick ? birth : to.tick, x, y };
      splits.set(parent, start);
      this.#tracks.push(new Track(to, row, start, pointOf(to, row)));
    });
    return splits;
  }

  /** For a cell whose end was thinned away. Ids spread such ends over the span, so that crowds do not blink out. */
  #guessEnd(row) {
    const { from, to } = this;
    const part = (from.cells.id[row] * Math.SQRT2) % 1;
    return { ...pointOf(from, row), tick: from.tick + 1 + Math.floor(part * (to.tick - from.tick)) };
  }
}
