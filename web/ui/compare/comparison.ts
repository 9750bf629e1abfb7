import type { Frame, Result } from '../../engine/types.ts';
import { isLight } from '../../engine/workload.ts';
import { messageOf } from '../../spec/errors.ts';
import { applies, FIELD_NAMES, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { encodeFragment, type LinkedPin, PIN_LETTERS } from '../../spec/link.ts';
import { changeField } from '../../spec/resolve.ts';
import { judgePins, type Verdict } from '../../spec/verdict.ts';
import { shapeOf } from '../state/datasets.ts';
import { withLab } from '../state/lab.ts';
import type { Rules } from '../state/rules.ts';
import type { Store } from '../state/store.ts';

export interface Pin {
  /** From 0. It gives the run its letter, colour and dash, which stay when others are unpinned. */
  slot: number;
  curve: Pick<Frame, 'epoch' | 'mean'>[];
  result: Result;
}

const STUDIES = {
  penalty: ['l2', 'lasso', 'l-half', 'group-lasso'],
  cost: ['cross-entropy', 'squared', 'contraction'],
} satisfies { [Name in FieldName]?: Spec[Name][] };

export type Study = keyof typeof STUDIES;

/** With the data, these fix which rows each fold holds out. */
const FOLD_FIELDS: FieldName[] = ['folds', 'seed', 'repeats', 'stratify', 'testShare'];

/** The fields whose values differ among the runs in which they have an effect. */
export function differences(specs: readonly Spec[]): FieldName[] {
  const valuesOf = (name: FieldName) =>
    new Set(specs.filter((spec) => applies(name, spec)).map((spec) => formatValue(spec[name])));
  return FIELD_NAMES.filter((name) => valuesOf(name).size > 1);
}

/** The run with each choice of one field, and the λ and rate that suit that choice unless they are fixed. */
export function variants(spec: Spec, study: Study, rules: Rules): Spec[] {
  if (!rules.mayVary(study)) return [];
  const change = (from: Spec, name: FieldName, value: string) =>
    changeField(from, name, value, shapeOf(spec)).spec;
  const base = change(change(spec, 'task', 'train'), 'events', 'none');
  return STUDIES[study].flatMap(
    (value) => rules.forStudy(base[study] === value ? base : change(base, study, value), [study]) ?? [],
  );
}

const curveOf = (frames: readonly Frame[]) => frames.map(({ epoch, mean }) => ({ epoch, mean }));

const linkedOf = ({ slot, result }: Pin): LinkedPin => ({ slot, spec: result.spec, outcome: result });
const keyOf = ({ slot, spec, outcome }: LinkedPin) => slot + encodeFragment({ spec, outcome });

const MOST_RECENT = 16;

/** Up to four runs on the same folds. The store has them as a link does, and this has their curves and results. */
export class Comparison {
  pins: readonly Pin[] = [];
  /** The share that is done of a study under way. */
  progress: number | undefined;
  failure: string | undefined;
  /** The pins of a link, while they wait to be trained. */
  awaited: readonly LinkedPin[] | undefined;
  /** On the pins of a link, until they change. */
  verdict: Verdict | undefined;

  readonly #store: Store;
  readonly #announce: () => void;
  #stopper = new AbortController();
  /** The store's pins, as last seen. Any others there have come from a link. */
  #linked: readonly LinkedPin[] = [];
  #mayStart = false;
  /** Back and Forward bring these back with no training. */
  #recent: Pin[] = [];

  constructor(store: Store, announce: () => void) {
    this.#store = store;
    this.#announce = announce;
    store.addEventListener('change', () => this.#follow());
    this.#follow();
  }

  /** Why this result cannot be pinned, if it cannot. */
  obstacle(result: Result | undefined): string | undefined {
    const first = this.pins[0]?.result;
    if (this.progress !== undefined) return 'Training the runs to compare…';
    if (this.awaited) return 'This link has pinned runs. Replay them, or clear the pins.';
    if (!result) return 'A run can be pinned once it has finished.';
    if (!first) return undefined;
    const sameData = result.dataHash === first.dataHash;
    if (sameData && this.pins.some((pin) => differences([pin.result.spec, result.spec]).length === 0)) {
      return 'This run is pinned. Change a setting to pin another.';
    }
    const others = differences([first.spec, result.spec]).filter((name) => FOLD_FIELDS.includes(name));
    if (!sameData) {
      return 'The pins are on other data or other columns, so this run’s link leaves them out. Open one, or clear the pins.';
    }
    if (others.length > 0) {
      const labels = others.map((name) => FIELDS[name].label).join(', ');
      return `This run has other folds than the pinned ones (${labels}). Change that back, or clear the pins.`;
    }
    return this.pins.length < PIN_LETTERS.length
      ? undefined
      : 'Four runs are pinned. Unpin one to make room.';
  }

  pin(result: Result, frames: readonly Frame[]): void {
    let slot = 0;
    while (this.pins.some((pin) => pin.slot === slot)) slot++;
    this.#show([...this.pins, { slot, curve: curveOf(frames), result }].sort((a, b) => a.slot - b.slot));
  }

  unpin(gone: Pin): void {
    this.#show(this.pins.filter((pin) => pin !== gone));
  }

  clear(): void {
    this.stop();
    this.#show([]);
  }

  stop(): void {
    this.#stopper.abort();
    this.#report(undefined);
  }

  /** The pins make way when the first run is finished. */
  study(specs: readonly Spec[]): Promise<void> {
    return this.#train(
      specs.map((spec, slot) => ({ slot, spec })),
      (pins) => this.#show(pins, pins.length > 1),
    );
  }

  /** The link keeps its own fingerprints, whatever the replay comes to. */
  replay(): Promise<void> {
    const linked = this.#linked;
    return this.#train(linked, (pins) => {
      this.#hold(pins);
      if (pins.length < linked.length) return;
      this.awaited = undefined;
      this.verdict = judgePins(
        linked,
        pins.map(({ result }) => result),
      );
    });
  }

  /** Pins wait for the link's own run, which finds the data and has asked for any click that it needs. */
  #follow() {
    const { pins, training } = this.#store;
    if (pins !== this.#linked) {
      this.#linked = pins;
      const known = pins.flatMap(
        (pin) => this.#recent.find((each) => keyOf(linkedOf(each)) === keyOf(pin)) ?? [],
      );
      this.pins = known.length === pins.length ? known : [];
      this.awaited = known.length === pins.length ? undefined : pins;
      this.verdict = this.failure = undefined;
      this.#mayStart = true;
      this.stop();
    }
    if (!this.#mayStart || !this.awaited || !training.result) return;
    this.#mayStart = false;
    if (pins.every(({ spec }) => isLight(spec, shapeOf(spec), 1 / pins.length))) void this.replay();
  }

  async #train(runs: readonly LinkedPin[], onPins: (finished: readonly Pin[]) => void) {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    this.failure = undefined;
    this.#report(0);
    try {
      await withLab(async (lab) => {
        let pins: readonly Pin[] = [];
        for (const { slot, spec } of runs) {
          const frames: Frame[] = [];
          const result = await lab.train(spec, {
            signal,
            onFrame: (frame) => frames.push(frame),
            onProgress: (share) => this.#report((pins.length + share) / runs.length),
          });
          pins = [...pins, { slot, curve: curveOf(frames), result }];
          onPins(pins);
        }
      });
    } catch (error) {
      if (signal.aborted) return;
      this.failure = messageOf(error);
    }
    this.#report(undefined);
  }

  #hold(pins: readonly Pin[]) {
    this.pins = pins;
    this.#recent = [...new Set([...pins, ...this.#recent])].slice(0, MOST_RECENT);
  }

  #report(progress: number | undefined) {
    this.progress = progress;
    this.#announce();
  }

  #show(pins: readonly Pin[], continues = false) {
    this.#hold(pins);
    this.awaited = this.verdict = undefined;
    this.#linked = pins.map(linkedOf);
    this.#store.setPins(this.#linked, continues);
    this.#announce();
  }
}
