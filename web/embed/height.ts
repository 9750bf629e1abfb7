export interface Size {
  width: number;
  height: number;
}

const ECHO_MS = 1000;

/**
 * Follows the height of a frame's content. Growing can bring up the host's scrollbar, which narrows the frame,
 * which can shorten it and take the scrollbar away again. The second time round, the greater height stays.
 */
export class SteadyHeight {
  #current: Size = { width: 0, height: 0 };
  #lastShrink: (Size & { at: number }) | undefined;

  next(size: Size, now: number): number {
    const last = this.#lastShrink;
    if (size.height < this.#current.height && size.width !== this.#current.width) {
      const isEcho = last?.width === size.width && last.height === size.height && now - last.at < ECHO_MS;
      if (isEcho) return this.#current.height;
      this.#lastShrink = { ...size, at: now };
    }
    this.#current = size;
    return size.height;
  }
}
