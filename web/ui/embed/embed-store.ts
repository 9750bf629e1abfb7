import { messageOf } from '../../spec/errors.ts';
import { differing, FIELDS, type FieldName, type Spec } from '../../spec/fields.ts';
import { decodeLink, type Envelope, type LinkedRun } from '../../spec/link.ts';
import { changeField, type LooseChoices } from '../../spec/resolve.ts';
import { setTheme } from '../painter.ts';
import { carriedFor } from '../state/carried.ts';
import { shapeOf } from '../state/datasets.ts';
import { restingEngine, startUnasked } from '../state/framed.ts';
import { Store } from '../state/store.ts';
import { AuthorsAddress } from './address.ts';
import { KeptRun } from './kept-run.ts';
import { attempt, Locks } from './locks.ts';
import { type Options, readOptions } from './options.ts';

const MOST_NAMED = 3;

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

const isSame = (a: LinkedRun, b: LinkedRun | undefined) =>
  b !== undefined && differing(a.spec, b.spec).length === 0;

/** The store of an embed. Every route by which a reader changes the run passes its locks here. */
export class EmbedStore extends Store {
  options: Options = readOptions([]).options;
  /** What is wrong with the options. */
  faults: readonly string[] = [];
  /** Why the reader's last request was not met. */
  denial: string | undefined;
  isSeen = false;

  readonly #address: AuthorsAddress;
  #authored: Envelope = { spec: this.spec };
  #locks = new Locks(this.options, this.spec, shapeOf);
  #kept: KeptRun | undefined;

  constructor(address = new AuthorsAddress()) {
    super(restingEngine(), address);
    this.#address = address;
    this.addEventListener('change', () => this.#kept?.write(this.isChanged ? this.link : ''));
  }

  /** A run whose file is missing must be able to ask for it, whatever the views. */
  get takesFiles(): boolean {
    return this.options.views.includes('table') || this.training.asksForFile;
  }

  /** Whether the run or the pins are no longer the author's. */
  get isChanged(): boolean {
    const { pins = [], spec } = this.#authored;
    const isAuthors = differing(this.spec, spec).length === 0 && this.pins.length === pins.length;
    return !this.linkError && !(isAuthors && this.pins.every((pin, at) => isSame(pin, pins[at])));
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
    // Another address is another embed, whose arrival must not be kept as a change to this one.
    if (!run) this.#kept = undefined;
    this.#show(run);
    this.#lock(run ?? (this.linkError ? { spec: this.spec } : decodeLink(this.link)));
  }

  /** The author's script has changed `fields`, which makes `spec` of the run on show. */
  amend(spec: Spec, fields: LooseChoices): void {
    const authored = attempt(() => withFields(this.#authored.spec, fields)) ?? spec;
    this.#show({ spec, pins: this.pins });
    this.#lock({ spec: authored, pins: this.#authored.pins });
  }

  /** Goes back to the run that the reader left in this tab, as far as the locks allow, and keeps it from now on. */
  recall(attributes = {}): void {
    const kept = new KeptRun(attributes);
    const left = this.linkError ? undefined : kept.read();
    const spec = left && attempt(() => this.#withinLocks(left.spec));
    if (spec) {
      const isAllowed = (pin: LinkedRun) =>
        this.#authored.pins?.some((own) => isSame(pin, own)) ||
        !differing(pin.spec, spec).some((name) => this.#locks.isLocked(name));
      this.#show({ spec, pins: left.pins?.filter(isAllowed), ...(left.table && { table: left.table }) });
    }
    this.#kept = kept;
  }

  startOver(): void {
    this.author(this.#authored);
    this.startIfDue();
  }

  /** The author's script may have set fixed fields, and will set them again. */
  #withinLocks(left: Spec): Spec | undefined {
    const fixed = this.#locks.obstacles(left).map((name) => [name, this.#authored.spec[name]]);
    const spec = withFields(left, Object.fromEntries(fixed));
    return this.#locks.mayOpen(spec) ? spec : undefined;
  }

  see(): void {
    this.isSeen = true;
    this.startIfDue();
    this.#changed();
  }

  startIfDue(): void {
    if (this.isSeen && this.options.autostart) startUnasked(this);
  }

  /** Takes back the refusal of an earlier request. */
  dropDenial(): void {
    if (!this.denial) return;
    this.denial = undefined;
    this.#changed();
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

  #show(run: Envelope | undefined) {
    this.#address.handed = run && { table: carriedFor(run.spec)?.table, ...run };
    this.visit({ autostart: false });
    this.#address.handed = undefined;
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

  #lock(authored: Envelope) {
    this.#authored = authored;
    this.#locks = new Locks(this.options, authored.spec, shapeOf);
    this.rules = this.#locks;
    this.denial = undefined;
    this.#changed();
  }

  #changed() {
    this.dispatchEvent(new Event('change'));
  }
}
