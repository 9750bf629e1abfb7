import type { Engine } from '../../engine/engine.ts';
import { startsByItself } from '../../engine/workload.ts';
import { messageOf } from '../../spec/errors.ts';
import type { FieldName, Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import type { LinkedRun } from '../../spec/link.ts';
import { changeField, type LooseChoices, resolveSpec } from '../../spec/resolve.ts';
import { judgeReplay, type Verdict } from '../../spec/verdict.ts';
import type { Address } from './address.ts';
import { shapeOf } from './datasets.ts';
import { tellParent } from './parent.ts';
import { Player } from './player.ts';
import { FOLLOW, type Playhead, playFrom } from './playhead.ts';
import { type Recording, Training } from './training.ts';

/** A retraining that ends sooner than this goes from one result to the next with no flicker between. */
const QUICK_RUN_MS = 250;

/** Text that a field refused. It stays in its control, beside the reason, until it is put right. */
export type Refusals = Partial<Record<FieldName, { text: string; message: string }>>;

/** Holds the spec and its run. Every change goes through a method here, and ends in a `change` event. */
export class Store extends EventTarget {
  training = new Training(resolveSpec());
  readonly player = new Player(this.training, () => this.#announce());
  /** The fields that changed along with the one that the user set last. */
  followed: readonly FieldName[] = [];
  refusals: Refusals = {};
  /** Why the link in the address bar cannot be opened. */
  linkError: string | undefined;

  readonly engine: Engine;
  readonly #address: Address;
  /** The link that is being replayed, until the spec changes. */
  #linked: LinkedRun | undefined;
  #fold = 0;
  #hasArrived = false;

  constructor(engine: Engine, address: Address) {
    super();
    this.engine = engine;
    this.#address = address;
  }

  get spec(): Spec {
    return this.training.spec;
  }

  get link(): string {
    return this.#address.link;
  }

  /** The fold whose network is on show, from 0. */
  get fold(): number {
    return Math.min(this.#fold, this.player.recording.spec.folds - 1);
  }

  /** Whether the views still show an earlier spec. */
  get stale(): boolean {
    return this.player.recording.spec !== this.spec;
  }

  get verdict(): Verdict | undefined {
    const { result } = this.training;
    return this.#linked && result && judgeReplay(this.#linked.outcome, result);
  }

  /** Opens what the address bar holds: on arrival, on Back and Forward, and when a link is pasted. */
  visit(): void {
    const returning = this.#hasArrived && this.#address.isOwnEntry;
    this.#hasArrived = true;
    let linked: LinkedRun | undefined;
    try {
      linked = this.#address.read();
    } catch (error) {
      this.linkError = messageOf(error);
      this.#wait(this.spec);
      return;
    }
    this.#linked = returning && !linked?.outcome ? undefined : linked;
    this.#open(linked?.spec ?? resolveSpec(), returning ? FOLLOW : playFrom(0));
  }

  /** Makes a spec the current run, as a new entry in the history. */
  open(spec: Spec): void {
    this.#linked = undefined;
    this.#address.push({ spec }, false);
    this.#open(spec, playFrom(0));
  }

  setField(name: FieldName, text: string, dragging: boolean): void {
    let change: ReturnType<typeof changeField>;
    try {
      change = changeField(this.spec, name, text, shapeOf(this.spec));
    } catch (error) {
      this.refusals = { ...this.refusals, [name]: { text, message: messageOf(error) } };
      this.#announce();
      return;
    }
    const { spec, followed } = change;
    const isNew = formatValue(spec[name]) !== formatValue(this.spec[name]);
    this.refusals = { ...this.refusals };
    for (const settled of isNew ? [name, ...followed] : [name]) delete this.refusals[settled];
    if (isNew) {
      this.followed = followed;
      this.#linked = undefined;
      this.#address.push({ spec }, dragging);
      this.#startIfLight(spec, FOLLOW);
    }
    this.#announce();
  }

  /** Changes several fields, in the order given, as one step of history. Throws an InputError for a bad value. */
  setFields(changes: Omit<LooseChoices, 'version'>): void {
    let { spec } = this;
    for (const [name, value] of Object.entries(changes)) {
      ({ spec } = changeField(spec, name as FieldName, value, shapeOf(spec)));
    }
    this.#linked = undefined;
    this.#address.push({ spec }, false);
    this.#open(spec, FOLLOW);
  }

  endDrag(): void {
    this.#address.endDrag();
  }

  run(): void {
    this.#start(this.spec, playFrom(0));
  }

  pause(): void {
    this.player.recording = this.training;
    this.seek(this.player.index);
  }

  resume(): void {
    this.player.playOn();
    this.#steer();
  }

  step(): void {
    if (this.training.status === 'waiting') {
      this.#start(this.spec, { kind: 'hold', index: this.player.index + 1 });
    } else {
      this.player.recording = this.training;
      this.player.step();
      this.#steer();
    }
  }

  seek(index: number): void {
    this.player.hold(index);
    this.#steer();
  }

  /** Stops, and goes back to the untrained network. */
  reset(): void {
    const { dataset, frames } = this.player.recording;
    this.#wait(this.spec, this.stale ? {} : { dataset, frames: frames.slice(0, 1) });
    this.#writeAddress();
  }

  showFold(fold: number): void {
    this.#fold = fold;
    this.#announce();
  }

  #open(spec: Spec, playhead: Playhead) {
    this.linkError = undefined;
    this.followed = [];
    this.refusals = {};
    this.#startIfLight(spec, playhead);
    this.#writeAddress();
    this.#announce();
  }

  #startIfLight(spec: Spec, playhead: Playhead) {
    if (startsByItself(spec, shapeOf(spec))) this.#start(spec, playhead);
    else this.#wait(spec);
  }

  #replaceTraining(spec: Spec, playhead: Playhead): Training {
    this.training.stop();
    this.training = new Training(spec);
    this.player.move(playhead);
    return this.training;
  }

  #wait(spec: Spec, kept: Partial<Recording> = {}) {
    this.#replaceTraining(spec, FOLLOW);
    this.player.recording = { spec, frames: [], ...kept };
    this.#announce();
  }

  #start(spec: Spec, playhead: Playhead) {
    const training = this.#replaceTraining(spec, playhead);
    const showAt = performance.now() + QUICK_RUN_MS;
    if (playhead !== FOLLOW || !this.player.recording.result) this.player.recording = training;
    void training.start(this.engine, {
      onAdvance: () => {
        if (performance.now() > showAt) this.player.recording = training;
        training.setPaused(this.#isPaused);
        this.player.redrawSoon();
      },
      // Nothing here waits for an animation frame or a timer, which a hidden tab does not get.
      onStatus: () => {
        if (training.result) {
          this.player.recording = training;
          this.#writeAddress();
          tellParent(training.result);
        }
        if (training.failure) this.player.move(FOLLOW);
        this.#announce();
      },
    });
  }

  get #isPaused(): boolean {
    return this.player.recording === this.training && this.player.satisfied;
  }

  #steer() {
    this.training.setPaused(this.#isPaused);
    this.#announce();
  }

  #writeAddress() {
    this.#address.replace({ spec: this.spec, outcome: this.training.result ?? this.#linked?.outcome });
  }

  #announce() {
    this.dispatchEvent(new Event('change'));
  }
}
