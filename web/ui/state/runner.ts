import type { Engine } from '../../engine/engine.ts';
import type { Result } from '../../engine/types.ts';
import type { Spec } from '../../spec/fields.ts';
import { resolveSpec } from '../../spec/resolve.ts';
import { recordPace } from './pace.ts';
import { Player } from './player.ts';
import { FOLLOW, type Playhead } from './playhead.ts';
import { type Recording, Training } from './training.ts';

/** A retraining that ends sooner than this goes from one result to the next with no flicker between. */
const QUICK_RUN_MS = 250;

/** During a drag, a run that was overtaken may go on until it is this old, so that there are results to show. */
const OVERTAKEN_RUN_MS = 750;

interface Listener {
  onChange(): void;
  /** For the current run only. */
  onResult(result: Result): void;
}

/** Replaces one training with the next, and decides which of them the player shows meanwhile. */
export class Runner {
  training = new Training(resolveSpec());
  readonly player: Player;
  overtaken: Training | undefined;

  readonly #engine: Engine;
  readonly #listener: Listener;
  /** Whether holding a frame also holds the engine, as it does once the user has paused. */
  #holdsEngine = false;

  constructor(engine: Engine, listener: Listener) {
    this.#engine = engine;
    this.#listener = listener;
    this.player = new Player(this.training, listener.onChange);
  }

  /** Shows a spec without training it. */
  wait(spec: Spec, kept: Partial<Recording> = {}): void {
    this.dropOvertaken();
    this.#replace(spec, FOLLOW);
    this.player.recording = { spec, frames: [], ...kept };
    this.#listener.onChange();
  }

  /** During a drag the run under way is left to finish, and only the newest of the later ones follows it. */
  start(spec: Spec, playhead: Playhead, { dragging = false, asked = false }): void {
    if (!dragging) this.dropOvertaken();
    else if (this.training.status === 'training') this.overtaken ??= this.training;
    const training = this.#replace(spec, playhead);
    if (playhead.kind === 'play' || !this.player.recording.result) this.player.recording = training;
    const listener = { onAdvance: () => this.#advance(training), onStatus: () => this.#settle(training) };
    void training.start(this.#engine, listener, asked);
  }

  /** Pauses or resumes the engine to suit a playhead that the user has moved. */
  steer(): void {
    this.#holdsEngine = true;
    this.training.setPaused(this.#isPaused);
    this.#listener.onChange();
  }

  dropOvertaken(): void {
    this.overtaken?.stop();
    this.overtaken = undefined;
  }

  #replace(spec: Spec, playhead: Playhead): Training {
    if (this.training !== this.overtaken) this.training.stop();
    this.#holdsEngine = false;
    this.training = new Training(spec);
    this.player.move(playhead);
    return this.training;
  }

  #advance(training: Training) {
    const { player } = this;
    if (training === this.overtaken) {
      if (training.age > OVERTAKEN_RUN_MS) this.dropOvertaken();
      return;
    }
    const hasHeldFrame = !player.held || training.frames.length > player.index;
    if (training.age > QUICK_RUN_MS && hasHeldFrame) player.recording = training;
    training.setPaused(this.#isPaused);
    // Painting the progress of a quick run would only take a core away from it.
    if (player.recording === training || training.age > QUICK_RUN_MS) player.redrawSoon();
  }

  /** Nothing here waits for an animation frame or a timer, which a hidden tab does not get. */
  #settle(training: Training) {
    const { result, failure } = training;
    if (result) {
      this.player.recording = training;
      recordPace(result);
    }
    if (training === this.overtaken) this.overtaken = undefined;
    else if (result) this.#listener.onResult(result);
    else if (failure) this.player.move(FOLLOW);
    else if (training.status === 'waiting') this.player.recording = { spec: training.spec, frames: [] };
    this.#listener.onChange();
  }

  get #isPaused(): boolean {
    return this.#holdsEngine && this.player.recording === this.training && this.player.satisfied;
  }
}
