import { messageOf } from '../../spec/errors.ts';
import { FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import type { Envelope } from '../../spec/link.ts';
import { changeField, type LooseChoices } from '../../spec/resolve.ts';
import { setTheme } from '../painter.ts';
import { Address } from '../state/address.ts';
import { carriedFor } from '../state/carried.ts';
import { lacksFile, shapeOf } from '../state/datasets.ts';
import { restingEngine, startUnasked } from '../state/framed.ts';
import { Store } from '../state/store.ts';
import { differing, Locks } from './locks.ts';
import { type Options, readOptions } from './options.ts';

const MOST_NAMED = 3;

/** An address that can be handed a run to read in place of its own. */
class HandedAddress extends Address {
  handed: Envelope | undefined;

  override get isOwnEntry(): boolean {
    return !this.handed && super.isOwnEntry;
  }

  override read(): Envelope | undefined {
    return this.handed ?? super.read();
  }
}

/** Changes fields as their controls would, except that none of them follows another. */
export function withFields(spec: Spec, fields: LooseChoices): Spec {
  const changes = Object.entries(fields) as [FieldName, unknown][];
  let next = spec;
  // The second time round puts back what a later field has reset.
  for (const [name, value] of [...changes, ...changes]) {
    const changed = changeField(next, name, value, shapeOf(next)).spec;
    if (differing(changed, next).includes(name)) next = changed;
  }
  return next;
}

/** The store of an embed. Every route by which a reader changes the run passes its locks here. */
export class EmbedStore extends Store {
  options: Options = readOptions([]).options;
  /** What is wrong with the options. */
  faults: readonly string[] = [];
  /** Why the reader's last request was not met. */
  denial: string | undefined;
  isSeen = false;

  readonly #address: HandedAddress;
  #authored = this.spec;
  #locks = new Locks(this.options, this.#authored, shapeOf);

  constructor(address = new HandedAddress()) {
    super(restingEngine(), address);
    this.#address = address;
  }

  /** A run whose file is missing must be able to ask for it, whatever the views. */
  get takesFiles(): boolean {
    const { spec, failure } = this.training;
    return this.options.views.includes('table') || (failure !== undefined && lacksFile(spec));
  }

  isFree(name: FieldName): boolean {
    return this.#locks.isFree(name);
  }

  configure(options: Options, faults: readonly string[]): void {
    Object.assign(this, { options, faults });
    setTheme(options.theme);
    this.#lock(this.#authored);
  }

  /** Opens the run of the embed's author, whom no lock binds: the one given, or that of the address. */
  author(run?: Envelope): void {
    this.#address.handed = run && { pins: this.pins, table: carriedFor(run.spec)?.table, ...run };
    this.visit({ autostart: false });
    this.#address.handed = undefined;
    this.#lock(this.spec);
  }

  see(): void {
    this.isSeen = true;
    this.startIfDue();
    this.#changed();
  }

  startIfDue(): void {
    if (this.isSeen && this.options.autostart) startUnasked(this);
  }

  deny(names: readonly FieldName[]): void {
    const labels = names.slice(0, MOST_NAMED).map((name) => FIELDS[name].label);
    const list = labels.join(', ') + (names.length > MOST_NAMED ? ' and more' : '');
    this.denial = `That would change what is fixed here: ${list}. Choose “Open in full” to change anything.`;
    this.#changed();
  }

  override open(spec: Spec): void {
    if (this.#allows(this.#locks.obstacles(spec))) super.open(spec);
  }

  override replay(linked: Envelope): void {
    if (this.#allows(this.#locks.obstacles(linked.spec))) super.replay(linked);
  }

  override setField(name: FieldName, text: string, dragging: boolean): void {
    if (!this.#allowsFields([name])) return;
    try {
      const plain = changeField(this.spec, name, text, shapeOf(this.spec)).spec;
      const held = this.#locks.restore(plain, [name]);
      if (held === plain || !differing(plain, this.spec).includes(name)) super.setField(name, text, dragging);
      else this.#openHeld(held, [name]);
    } catch (error) {
      this.refusals = { ...this.refusals, [name]: { text, message: messageOf(error) } };
      this.#changed();
    }
  }

  override setFields(changes: Omit<LooseChoices, 'version'>): void {
    const names = Object.keys(changes) as FieldName[];
    if (this.#allowsFields(names))
      this.#openHeld(this.#locks.restore(withFields(this.spec, changes), names), names);
  }

  /** An intervention is no way round the lock on λ or on the rate. */
  override intervene(action: string): void {
    const field = ({ lambda: 'lambda', rate: 'learningRate' } as const)[action.replace(/:.*/, '')];
    if (this.#allowsFields(field ? ['events', field] : ['events'])) super.intervene(action);
  }

  override undoEvent(place: number): void {
    if (this.#allowsFields(['events'])) super.undoEvent(place);
  }

  #openHeld(spec: Spec, changed: FieldName[]) {
    const followed = differing(spec, this.spec).filter((name) => !changed.includes(name));
    super.open(spec);
    this.followed = followed;
  }

  #allowsFields(names: FieldName[]) {
    return this.#allows(names.filter((name) => !this.isFree(name)));
  }

  #allows(obstacles: FieldName[]) {
    this.denial = undefined;
    if (obstacles.length > 0) this.deny(obstacles);
    return obstacles.length === 0;
  }

  #lock(authored: Spec) {
    this.#authored = authored;
    this.#locks = new Locks(this.options, authored, shapeOf);
    this.denial = undefined;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }
}
