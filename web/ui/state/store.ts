import { dataKey } from '../../data/own/naming.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Frame } from '../../engine/types.ts';
import { startsByItself } from '../../engine/workload.ts';
import { messageOf } from '../../spec/errors.ts';
import type { FieldName, Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import type { Envelope, LinkedPin, LinkedRun, Outcome } from '../../spec/link.ts';
import { changeField, type LooseChoices, resolveSpec } from '../../spec/resolve.ts';
import { judgeReplay, type Verdict } from '../../spec/verdict.ts';
import type { Address } from './address.ts';
import { carriedFor, carry } from './carried.ts';
import { shapeOf } from './datasets.ts';
import { interventionFrame } from './interventions.ts';
import { tellParent } from './parent.ts';
import type { Player } from './player.ts';
import { FOLLOW, type Playhead, playFrom } from './playhead.ts';
import { NO_RULES, type Rules } from './rules.ts';
import { Runner } from './runner.ts';
import type { Training } from './training.ts';

/** Text that a field refused. It stays in its control, beside the reason, until it is put right. */
export type Refusals = Partial<Record<FieldName, { text: string; message: string }>>;

/** A link is about one data set, so pins on another stay out of it. */
const pinsOn = (spec: Spec, pins: readonly LinkedPin[]) =>
  pins.filter((pin) => dataKey(pin.spec) === dataKey(spec));

/** Holds the spec and its run. Every change goes through a method here, and ends in a `change` event. */
export class Store extends EventTarget {
  /** The fields that changed along with the one that the user set last. */
  followed: readonly FieldName[] = [];
  refusals: Refusals = {};
  /** Why the link in the address bar cannot be opened. */
  linkError: string | undefined;
  /** The runs of the comparison, as a link has them. */
  pins: readonly LinkedPin[] = [];
  rules: Rules = NO_RULES;

  readonly engine: Engine;
  readonly #address: Address;
  readonly #runner: Runner;
  /** The link that is being replayed, until the spec changes. */
  #linked: LinkedRun | undefined;
  #fold = 0;
  #hasArrived = false;

  constructor(engine: Engine, address: Address) {
    super();
    this.engine = engine;
    this.#address = address;
    this.#runner = new Runner(engine, {
      onChange: () => this.#announce(),
      onResult: (result) => {
        this.#writeAddress();
        tellParent(result);
      },
    });
  }

  get training(): Training {
    return this.#runner.training;
  }

  get player(): Player {
    return this.#runner.player;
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

  /** Whether a drag is being followed by results that are a step behind it. */
  get catchingUp(): boolean {
    return this.#runner.overtaken !== undefined;
  }

  /** The frame from which an intervention would act, if one can be made. */
  get interventionFrame(): Frame | undefined {
    return this.stale ? undefined : interventionFrame(this.player.recording, this.player.index);
  }

  get verdict(): Verdict | undefined {
    const { result } = this.training;
    return this.#linked && result && judgeReplay(this.#linked.outcome, result);
  }

  /** Opens what the address bar holds: on arrival, on Back and Forward, and when a link is pasted. */
  visit({ autostart = true } = {}): void {
    const returning = this.#hasArrived && this.#address.isOwnEntry;
    this.#hasArrived = true;
    let linked: Envelope | undefined;
    try {
      linked = this.#address.read();
      if (linked?.table) carry(linked.spec, { data: linked.table }, 'link');
    } catch (error) {
      this.linkError = messageOf(error);
      this.#runner.wait(this.spec);
      return;
    }
    const spec = linked?.spec ?? resolveSpec();
    // An entry on other data could not have held these pins, so it is no reason to lose them.
    const keepsPins = returning && !linked?.pins && pinsOn(spec, this.pins).length === 0;
    if (!keepsPins) this.pins = linked?.pins ?? [];
    this.#linked = this.#address.isOwnEntry && !linked?.outcome ? undefined : linked;
    this.#open(spec, returning ? FOLLOW : playFrom(0), autostart);
  }

  /** Makes a spec the current run, as a new entry in the history. */
  open(spec: Spec): void {
    this.#linked = undefined;
    this.#address.push(this.#envelope(spec), false);
    this.#open(spec, playFrom(0));
  }

  /** Replays a run that did not come by the address bar, as a new entry in the history. */
  replay(linked: Envelope): void {
    this.#linked = linked;
    this.pins = linked.pins ?? [];
    this.#address.push(linked, false);
    this.#open(linked.spec, playFrom(0));
  }

  /** A step of history, unless it `continues` the last one. */
  setPins(pins: readonly LinkedPin[], continues: boolean): void {
    this.pins = pins;
    if (!continues) this.#address.push(this.#envelope(this.spec), false);
    this.#writeAddress();
    this.#announce();
  }

  setField(name: FieldName, text: string, dragging: boolean): void {
    this.#change(name, text, dragging, FOLLOW);
  }

  /** Adds an event, given without its epoch, and shows the first frame that it has touched. */
  intervene(action: string): void {
    const frame = this.interventionFrame;
    if (!frame) return;
    const events = [...this.spec.events, `${Number(frame.epoch.toPrecision(12))}:${action}`];
    const index = this.player.recording.frames.indexOf(frame) + 1;
    this.#change('events', formatValue(events), false, { kind: 'hold', index });
  }

  undoEvent(place: number): void {
    const playhead: Playhead = this.player.held ? { kind: 'hold', index: this.player.index } : FOLLOW;
    this.#change('events', formatValue(this.spec.events.toSpliced(place, 1)), false, playhead);
  }

  #change(name: FieldName, text: string, dragging: boolean, playhead: Playhead) {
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
      this.#address.push(this.#envelope(spec), dragging);
      this.#startIfLight(spec, playhead, dragging);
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
    this.#address.push(this.#envelope(spec), false);
    this.#open(spec, FOLLOW);
  }

  endDrag(): void {
    this.#address.endDrag();
    this.#runner.dropOvertaken();
  }

  /** For a click, so it starts however heavy the run is. */
  run(): void {
    this.#runner.start(this.spec, playFrom(0), { asked: true });
  }

  /** For a script, which may start no more than a link may. */
  runIfLight(): void {
    this.#startIfLight(this.spec, playFrom(0));
  }

  pause(): void {
    this.player.recording = this.training;
    this.seek(this.player.index);
  }

  /** Stops playback, if any is under way. */
  holdFrame(): void {
    if (!this.stale && !this.player.atEnd && this.player.index >= 0) this.seek(this.player.index);
  }

  resume(): void {
    this.player.playOn();
    this.#runner.steer();
  }

  step(): void {
    if (this.training.status === 'waiting') {
      this.#runner.start(this.spec, { kind: 'hold', index: this.player.index + 1 }, { asked: true });
    } else {
      this.player.recording = this.training;
      this.player.step();
    }
    this.#runner.steer();
  }

  seek(index: number): void {
    this.player.hold(index);
    this.#runner.steer();
  }

  /** Stops, and goes back to the untrained network. */
  reset(): void {
    const { dataset, frames } = this.player.recording;
    this.#runner.wait(this.spec, this.stale ? {} : { dataset, frames: frames.slice(0, 1) });
    this.#writeAddress();
  }

  showFold(fold: number): void {
    this.#fold = fold;
    this.#announce();
  }

  #open(spec: Spec, playhead: Playhead, autostart = true) {
    this.linkError = undefined;
    this.followed = [];
    this.refusals = {};
    if (autostart) this.#startIfLight(spec, playhead);
    else this.#runner.wait(spec);
    this.#writeAddress();
    this.#announce();
  }

  /** A run that keeps a frame on show was under way already, so it needs no second click. */
  #startIfLight(spec: Spec, playhead: Playhead, dragging = false) {
    const asked = playhead.kind === 'hold';
    if (asked || startsByItself(spec, shapeOf(spec))) this.#runner.start(spec, playhead, { dragging, asked });
    else this.#runner.wait(spec);
  }

  #writeAddress() {
    this.#address.replace(this.#envelope(this.spec, this.training.result ?? this.#linked?.outcome));
  }

  #envelope(spec: Spec, outcome?: Outcome): Envelope {
    return { spec, outcome, pins: pinsOn(spec, this.pins), table: carriedFor(spec)?.table };
  }

  #announce() {
    this.dispatchEvent(new Event('change'));
  }
}
