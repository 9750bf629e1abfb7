import type { Shape } from '../../data/catalog.ts';
import { DATA_FIELDS } from '../../spec/fields/data.ts';
import { type Choices, FIELD_NAMES, type FieldName, type Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { choicesOf, resolveSpec } from '../../spec/resolve.ts';
import { followsPath, PATH } from '../../spec/task.ts';
import { accessTo, type Options } from './options.ts';

export const differing = (a: Spec, b: Spec) =>
  FIELD_NAMES.filter((name) => formatValue(a[name]) !== formatValue(b[name]));

/**
 * What a reader may change of the author's run. A locked field never changes. Nor does a hidden one that the
 * author set. A hidden one that was left at its default stays at its default, which may follow a control.
 */
export class Locks {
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

  isFree(name: FieldName): boolean {
    return accessTo(name, this.#options) === 'free';
  }

  /** `next`, with each field that is held put back. `changed` keep their values, whatever they might follow. */
  restore(next: Spec, changed: FieldName[]): Spec {
    const held = FIELD_NAMES.filter((name) => this.#isHeld(name, next));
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
    if (accessTo(name, this.#options) === 'locked') return true;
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
