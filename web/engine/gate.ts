/** Holds a run while it is paused, and keeps the time that it was not. */
export class Gate {
  #opened: Promise<void> = Promise.resolve();
  #release: (() => void) | undefined;
  #banked = 0;
  #since = performance.now();

  /** Milliseconds spent open since the last `resetClock`. */
  get elapsed(): number {
    return this.#banked + (this.#release ? 0 : performance.now() - this.#since);
  }

  resetClock(): void {
    this.#banked = 0;
    this.#since = performance.now();
  }

  close(): void {
    if (this.#release) return;
    this.#banked = this.elapsed;
    this.#opened = new Promise((resolve) => {
      this.#release = resolve;
    });
  }

  open(): void {
    if (!this.#release) return;
    this.#release();
    this.#release = undefined;
    this.#since = performance.now();
  }

  pass(): Promise<void> {
    return this.#opened;
  }
}
