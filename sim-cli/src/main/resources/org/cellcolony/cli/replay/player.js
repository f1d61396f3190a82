// The replay's clock. Its tick has a fraction while it plays.

class Player {
  isPlaying = false;
  /** Simulated seconds for each second on the wall clock. */
  speed = 1;

  constructor(recording, onChange) {
    this.recording = recording;
    this.onChange = onChange;
    this.tick = recording.firstTick;
  }

  get isAtEnd() {
    return this.tick >= this.recording.lastTick;
  }

  toggle() {
    this.isPlaying = !this.isPlaying;
    this.seek(this.isPlaying && this.isAtEnd ? this.recording.firstTick : this.tick);
  }

  seek(tick) {
    this.tick = clamp(tick, this.recording.firstTick, this.recording.lastTick);
    if (this.isAtEnd) this.isPlaying = false;
    this.onChange();
  }

  skip(seconds) {
    this.seek(this.tick + seconds / this.recording.header.tickSeconds);
  }

  /** Pauses at the next recorded frame, in the direction 1 or -1. */
  stepFrame(direction) {
    const ticks = this.recording.header.frameTicks;
    const index = this.recording.frameIndexAt(this.tick);
    const isBetween = ticks[index] < this.tick;
    this.isPlaying = false;
    this.seek(ticks[direction < 0 && isBetween ? index : index + direction] ?? this.tick);
  }

  advance(wallSeconds) {
    if (this.isPlaying) this.skip(wallSeconds * this.speed);
  }
}
