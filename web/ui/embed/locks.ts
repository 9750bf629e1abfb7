import type { Shape } from '../../data/catalog.ts';
import { InputError } from '../../spec/errors.ts';
import { DATA_FIELDS } from '../../spec/fields/data.ts';
import { type Choices, differing, FIELD_NAMES, type FieldName, type Spec } from '../../spec/fields.ts';
import { choicesOf, resolveSpec, searchSpec } from '../../spec/resolve.ts';
import { followsPath, PATH } from '../../spec/task.ts';
import type { Rules } from '../state/rules.ts';
import { accessTo, type Options } from './options.ts';

/** Undefined where the fields do not go together. */
export function attempt(make: () => Spec | undefined): Spec | undefined {
  try {
    return make();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** A study is of plain runs, so it leaves the author's search and interventions out, unless they are locked. */
const NOT_IN_STUDIES: FieldName[] = ['task', 'keepNeurons', 'events'];

/** Views ask at every frame of playback. */
function remembered(judge: (spec: Spec) => boolean) {
  const answers = new WeakMap<Spec, boolean>();
  return (spec: Spec) => answers.get(spec) ?? (answers.set(spec, judge(spec)).get(spec) as boolean);
}

/**
 * What a reader may change of the author's run. A locked field never changes. Nor does a hidden one that the
 * author set. A hidden one that was left at its default stays at its default, which may follow a control.
 */
export class Locks implements Rules {
  readonly #options: Options;
  readonly #authored: Spec;
  readonly #shapeOf: (spec: Spec) => Shape;
  readonly #chosen: Choices;

  constructor(options: Options, authored: Spec, shapeOf: (spec: Spec) => Shape) {
    this.#options = options;
    this.#authored = authored;
    this.#shapeOf = shapeOf;
    this.#chosen = choicesOf(authored, shapeOf(authored));
  }

  readonly mayOpen = remembered((spec) => this.obstacles(spec).length === 0);

  readonly maySearch = remembered((spec) => this.mayOpen(searchSpec(spec, this.#shapeOf(spec))));

  mayVary(name: FieldName): boolean {
    return !this.#isHeld(name, this.#authored);
  }

  forStudy(spec: Spec, varied: FieldName[]): Spec | undefined {
    const spared = NOT_IN_STUDIES.filter((name) => !this.isLocked(name));
    return attempt(() => this.restore(spec, varied, spared));
  }

  hasDrawer(id: string): boolean {
    return this.#options.views.some((view) => view === id);
  }

  isLocked(name: FieldName): boolean {
    return accessTo(name, this.#options) === 'locked';
  }

  isFree(name: FieldName): boolean {
    return accessTo(name, this.#options) === 'free';
  }

  /** `next`, with each field that is held put back. `changed` keep their values, whatever they might follow. */
  restore(next: Spec, changed: FieldName[], spared: FieldName[] = []): Spec {
    const held = FIELD_NAMES.filter((name) => this.#isHeld(name, next) && !spared.includes(name));
    if (!differing(next, this.#authored).some((name) => held.includes(name))) return next;
    const from = (spec: Spec, names: FieldName[]) =>
      Object.fromEntries(names.map((name) => [name, spec[name]]));
    const choices = {
      ...choicesOf(next, this.#shapeOf(next)),
      ...from(next, changed),
      ...from(this.#authored, held),
    };
    return resolveSpec(choices, this.#shapeOf(resolveSpec(choices)));
  }

  /** The fields that stand in the way of opening `next`. */
  obstacles(next: Spec): FieldName[] {
    const chosen = choicesOf(next, this.#shapeOf(next));
    return differing(next, this.#authored).filter(
      (name) => this.#isHeld(name, next) || (name in chosen && !this.#isOpen(name, next)),
    );
  }

  #isHeld(name: FieldName, next: Spec): boolean {
    if (this.isLocked(name)) return true;
    return !this.#isOpen(name, next) && (name === 'data' || name in this.#chosen);
  }

  /** Whether a field is a control, or a part of one: the columns of other data, or the course of a search. */
  #isOpen(name: FieldName, next: Spec): boolean {
    if (this.isFree(name)) return true;
    const authored = this.#authored;
    const hasOtherData =
      this.isFree('data') && (next.data !== authored.data || next.dataHash !== authored.dataHash);
    if (name in DATA_FIELDS) return hasOtherData;
    // Interventions name neurons and inputs, so they go when those do.
    if (name === 'events') {
      return next.events.length === 0 && (hasOtherData || String(next.hidden) !== String(authored.hidden));
    }
    const isOfSearch = PATH.includes(name) || name === 'inputPenalty';
    return isOfSearch && this.isFree('task') && (followsPath(next) || followsPath(authored));
  }
}
