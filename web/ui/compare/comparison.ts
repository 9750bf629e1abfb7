import type { Frame, Result } from '../../engine/types.ts';
import { messageOf } from '../../spec/errors.ts';
import { FIELD_NAMES, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { changeField } from '../../spec/resolve.ts';
import { shapeOf } from '../state/datasets.ts';
import { withLab } from '../state/lab.ts';

const MOST_PINS = 4;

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

export const applies = (name: FieldName, spec: Spec) => FIELDS[name].appliesTo?.(spec) ?? true;

/** The fields whose values differ among the runs in which they have an effect. */
export function differences(specs: readonly Spec[]): FieldName[] {
  const valuesOf = (name: FieldName) =>
    new Set(specs.filter((spec) => applies(name, spec)).map((spec) => formatValue(spec[name])));
  return FIELD_NAMES.filter((name) => valuesOf(name).size > 1);
}

/** The run with each choice of one field, and the λ and rate that suit that choice. */
export function variants(spec: Spec, study: Study): Spec[] {
  const change = (from: Spec, name: FieldName, value: string) =>
    changeField(from, name, value, shapeOf(spec)).spec;
  const base = change(change(spec, 'task', 'train'), 'events', 'none');
  return STUDIES[study].map((value) => (base[study] === value ? base : change(base, study, value)));
}

const curveOf = (frames: readonly Frame[]) => frames.map(({ epoch, mean }) => ({ epoch, mean }));

/** Up to four runs on the same folds. */
export class Comparison {
  pins: readonly Pin[] = [];
  /** The share that is done of a study under way. */
  progress: number | undefined;
  failure: string | undefined;

  readonly #announce: () => void;
  #stopper = new AbortController();

  constructor(announce: () => void) {
    this.#announce = announce;
  }

  /** Why this result cannot be pinned, if it cannot. */
  obstacle(result: Result | undefined): string | undefined {
    const first = this.pins[0]?.result;
    if (this.progress !== undefined) return 'Training the runs to compare…';
    if (!result) return 'A run can be pinned once it has finished.';
    if (!first) return undefined;
    const sameData = result.dataHash === first.dataHash;
    if (sameData && this.pins.some((pin) => differences([pin.result.spec, result.spec]).length === 0)) {
      return 'This run is pinned. Change a setting to pin another.';
    }
    const others = differences([first.spec, result.spec]).filter((name) => FOLD_FIELDS.includes(name));
    if (!sameData || others.length > 0) {
      const labels = sameData ? others.map((name) => FIELDS[name].label).join(', ') : FIELDS.data.label;
      return `This run has other folds than the pinned ones (${labels}). Change that back, or clear the pins.`;
    }
    return this.pins.length < MOST_PINS ? undefined : 'Four runs are pinned. Unpin one to make room.';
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

  /** Trains each spec in turn. The pins make way when the first is finished. */
  async study(specs: readonly Spec[]): Promise<void> {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    this.failure = undefined;
    this.#report(0);
    try {
      await withLab(async (lab) => {
        for (const [done, spec] of specs.entries()) {
          const frames: Frame[] = [];
          const result = await lab.train(spec, {
            signal,
            onFrame: (frame) => frames.push(frame),
            onProgress: (share) => this.#report((done + share) / specs.length),
          });
          if (done === 0) this.pins = [];
          this.pin(result, frames);
        }
      });
    } catch (error) {
      if (signal.aborted) return;
      this.failure = messageOf(error);
    }
    this.#report(undefined);
  }

  #report(progress: number | undefined) {
    this.progress = progress;
    this.#announce();
  }

  #show(pins: readonly Pin[]) {
    this.pins = pins;
    this.#announce();
  }
}
