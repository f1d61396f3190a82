// Maps world units to the stage's CSS pixels. In both, y grows downward.

const FIT_MARGIN = 14;
/** Pixels a unit: enough to show the smallest cell that a scenario allows. */
const MOST_SCALE = 4000;

class Camera {
  constructor(world, onChange) {
    this.world = world;
    this.onChange = onChange;
    this.resize(1, 1);
    this.fit();
  }

  resize(width, height) {
    this.width = width;
    this.height = height;
    if (this.isFitted) this.fit();
    else this.onChange();
  }

  fit() {
    this.scale = this.#fittingScale();
    this.#centreOn(this.world.width / 2, this.world.height / 2);
    this.isFitted = true;
  }

  /** Keeps the point under the given pixel in its place. */
  zoom(factor, pixelX = this.width / 2, pixelY = this.height / 2) {
    const before = this.scale;
    this.scale = clamp(before * factor, this.#fittingScale() / 2, MOST_SCALE);
    const share = this.scale / before - 1;
    this.pan((this.width / 2 - pixelX) * share, (this.height / 2 - pixelY) * share);
  }

  /** Moves the world by this many pixels. */
  pan(dx, dy) {
    this.#centreOn(this.x - dx / this.scale, this.y - dy / this.scale);
  }

  screenX(x) {
    return (x - this.x) * this.scale + this.width / 2;
  }

  screenY(y) {
    return (y - this.y) * this.scale + this.height / 2;
  }

  /** Whether a disc, in pixels, may touch the stage. */
  shows(x, y, radius) {
    return x > -radius && y > -radius && x < this.width + radius && y < this.height + radius;
  }

  #centreOn(x, y) {
    this.x = clamp(x, 0, this.world.width);
    this.y = clamp(y, 0, this.world.height);
    this.isFitted = false;
    this.onChange();
  }

  #fittingScale() {
    const room = side => Math.max(1, side - 2 * FIT_MARGIN);
    return Math.min(room(this.width) / this.world.width, room(this.height) / this.world.height);
  }
}
