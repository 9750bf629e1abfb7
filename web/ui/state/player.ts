import { advance, FOLLOW, frameIndex, type Playhead, playFrom, restIndex } from './playhead.ts';
import type { Recording } from './training.ts';

/** A longer gap between animation frames means a hidden tab, where playback should wait. */
const LONGEST_TICK_MS = 100;

/** Moves through a recording, and asks for a redraw at most once an animation frame. */
export class Player {
  recording: Recording;
  #playhead = FOLLOW;
  #scheduled = false;
  readonly #redraw: () => void;

  constructor(recording: Recording, redraw: () => void) {
    this.recording = recording;
    this.#redraw = redraw;
  }

  /** The index of the frame on show; -1 while there is none. */
  get index(): number {
    return frameIndex(this.#playhead, this.recording);
  }

  get held(): boolean {
    return this.#playhead.kind === 'hold';
  }

  /** Whether the engine has already given every frame that is wanted for now. */
  get satisfied(): boolean {
    return this.#playhead.kind === 'hold' && this.#playhead.index < this.recording.frames.length;
  }

  get atEnd(): boolean {
    return this.recording.result !== undefined && this.index === this.recording.frames.length - 1;
  }

  /** Whether it has stopped by itself short of the last frame, as it does after a search. */
  get resting(): boolean {
    return this.#playhead.kind === 'follow' && this.index < this.recording.frames.length - 1;
  }

  move(playhead: Playhead): void {
    this.#playhead = playhead;
    if (playhead.kind === 'play') this.redrawSoon();
  }

  hold(index: number): void {
    this.move({ kind: 'hold', index: Math.max(0, index) });
  }

  /** Holds the next frame, which the engine may not have given yet. */
  step(): void {
    const awaited = this.#playhead.kind === 'hold' ? this.#playhead.index : 0;
    this.hold(Math.max(awaited, this.index + 1));
  }

  playOn(): void {
    const { recording, index } = this;
    const pastRest = Boolean(recording.result?.search) && index >= restIndex(recording);
    this.move(playFrom(recording.frames[index]?.epoch ?? 0, pastRest));
  }

  redrawSoon(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    const asked = performance.now();
    requestAnimationFrame(() => {
      this.#scheduled = false;
      this.move(
        advance(this.#playhead, this.recording, Math.min(LONGEST_TICK_MS, performance.now() - asked)),
      );
      this.#redraw();
    });
  }
}
