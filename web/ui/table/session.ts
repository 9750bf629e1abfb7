import { entryOf } from '../../data/catalog.ts';
import { summarize } from '../../data/dataset.ts';
import { type DataFields, dataKey, isUrl, nameInSpec, otherData, shortName } from '../../data/own/naming.ts';
import { shown } from '../../data/table/wording.ts';
import { InputError, messageOf } from '../../spec/errors.ts';
import { DATA_FIELDS } from '../../spec/fields/data.ts';
import type { Choices } from '../../spec/fields.ts';
import type { Envelope } from '../../spec/link.ts';
import { choicesOf, resolveSpec } from '../../spec/resolve.ts';
import { openRunIn } from '../share/dropped.ts';
import { carriedFor, carrierOf, carryOn } from '../state/carried.ts';
import { keepDataset, lacksFile, shapeOf } from '../state/datasets.ts';
import type { Store } from '../state/store.ts';
import { type Edit, edited } from './edits.ts';
import { packFiles, readFiles, type Watch } from './reader.ts';
import { fetchFiles, findDataset, fits, type Preview, previewOf, shelve } from './shelf.ts';
import { forget, recall, remember } from './storage.ts';
import type { Files, NamedBlob, Reading } from './worker.ts';

type Loaded = NonNullable<Reading['loaded']>;

/** What came of the user's last attempt, if it is not in use. */
interface Setback {
  message: string;
  /** A table that other roles could mend. */
  preview?: Preview;
  /** Files that are not those of the link, but could be trained on. */
  otherFiles?: Files;
  /** One half of an IDX pair. */
  half?: NamedBlob;
}

const UNREAD: DataFields = resolveSpec();

/** Takes the user's files from reading to a run. The store hears of them only once they have loaded. */
export class TableSession extends EventTarget {
  busy: { name: string; share: number | undefined } | undefined;
  setback: Setback | undefined;
  /** The names of the files that this browser keeps. */
  stored: string[] = [];

  readonly #store: Store;
  #stopper = new AbortController();
  #storedFiles: Files | undefined;
  #key: string;
  #previewed = '';

  constructor(store: Store) {
    super();
    this.#store = store;
    this.#key = dataKey(store.spec);
    store.addEventListener('change', () => this.#follow());
    void this.#listStored();
  }

  get preview(): Preview | undefined {
    return this.setback?.preview ?? previewOf(this.#store.spec);
  }

  /** A built-in table loads with no preview, so it is read again once there is a place to show one. */
  previewBuiltIn(): void {
    const { spec } = this.#store;
    if (!entryOf(spec.data)?.doi || previewOf(spec) || this.#previewed === this.#key) return;
    this.#previewed = this.#key;
    const redraw = () => this.#set({});
    findDataset(spec).then(redraw, redraw);
  }

  takeFiles(files: readonly File[]): void {
    const [first, second] = files.map((blob) => ({ name: nameInSpec(blob.name), blob }));
    if (!first) return;
    void this.#attempt(first.name, async (watch) => {
      if (files.length > 2) throw new InputError('Give one table, or an IDX pair of images and labels.');
      const run = await openRunIn(first);
      if (run) return this.#replay(run);
      await this.#take(second ? pair(first, second) : [first], watch);
    });
  }

  takeText(text: string): void {
    this.takeFiles([new File([text], 'pasted cells')]);
  }

  /** One address for a table, or two for an IDX pair. */
  takeUrls(...urls: string[]): void {
    void this.#attempt(urls[0] ?? '', async (watch) => {
      if (urls.length > 2 || !urls.every(isUrl))
        throw new InputError('Give a whole address that starts with https://.');
      await this.#take(await fetchFiles(urls, watch), watch);
    });
  }

  /** Leaves the link behind, for the files that did not match it. */
  takeOtherFiles(): void {
    const files = this.setback?.otherFiles;
    if (files) void this.#attempt(files[0].name, (watch) => this.#read(files, UNREAD, watch));
  }

  edit(edit: Edit): void {
    if (!this.preview) return;
    const { files, roles } = this.preview;
    void this.#attempt(files[0].name, (watch) =>
      this.#read(files, { ...UNREAD, ...edited(roles, edit) }, watch),
    );
  }

  /** Stops any reading, and goes back to the data that is in use. */
  cancel(): void {
    this.#stopper.abort();
    this.#set({ busy: undefined, setback: undefined });
  }

  async forget(): Promise<void> {
    await forget();
    this.#storedFiles = undefined;
    await this.#listStored();
  }

  async #attempt(file: string, job: (watch: Watch) => Promise<void>) {
    this.#stopper.abort();
    this.#stopper = new AbortController();
    const { signal } = this.#stopper;
    const name = shown(shortName(file));
    const onProgress = (share?: number) => void (signal.aborted || this.#set({ busy: { name, share } }));
    onProgress();
    try {
      await job({ onProgress, signal });
    } catch (error) {
      if (!signal.aborted) this.setback = { message: messageOf(error) };
    }
    if (signal.aborted) return;
    // Word of progress comes by a channel of its own, and may come after the end.
    this.#stopper.abort();
    this.#set({ busy: undefined });
  }

  async #take(files: Files, watch: Watch): Promise<void> {
    const { spec } = this.#store;
    const awaited = lacksFile(spec);
    const reading = await readFiles(files, awaited && spec.dataHash ? spec : UNREAD, watch);
    if (!reading) {
      const [half] = files;
      if (this.setback?.half) return this.#take(pair(half, this.setback.half), watch);
      this.setback = {
        half,
        message: `${shown(shortName(half.name))} is one half of an IDX pair. Now give the other: images and labels go together.`,
      };
    } else if (!awaited) await this.#use(files, reading, watch);
    else if (!spec.dataHash) await this.#read(files, spec, watch);
    else if (reading.loaded && fits(spec, reading)) {
      // A copy under another name will do, and a reload looks for it under the link's.
      const [data, labels] = files;
      const renamed = { ...data, name: spec.data };
      this.#keep(
        spec,
        labels ? [renamed, { ...labels, name: spec.labels }] : [renamed],
        reading,
        reading.loaded,
      );
      this.#store.run();
    } else this.setback = { message: otherData(files[0].name).message, otherFiles: files };
  }

  #replay(run: Envelope) {
    const files = carriedFor(run.spec)?.files;
    if (files) this.#remember(files);
    this.setback = undefined;
    this.#store.replay(run);
    scrollTo(0, 0);
  }

  async #read(files: Files, fields: DataFields, watch: Watch) {
    await this.#use(files, (await readFiles(files, fields, watch)) as Reading, watch);
  }

  async #use(files: Files, reading: Reading, { signal }: Watch) {
    const { description, roles, loaded } = reading;
    if (!loaded) {
      this.setback = { message: description.error?.message ?? '', preview: { files, description, roles } };
      return;
    }
    const store = this.#store;
    const shape = summarize(loaded.dataset);
    const spec = resolveSpec({ ...this.#settingsFor(shape.classes), ...loaded.resolved }, shape);
    const carrier = carrierOf(files);
    if (carrier) {
      // Packed afresh, so that a column which is now left out leaves the link too.
      carryOn(spec, files, carrier.table && (await packFiles(files, spec)).data);
      signal?.throwIfAborted();
    }
    this.#keep(spec, files, reading, loaded);
    store.open(spec);
    if (store.training.status === 'waiting') store.run();
  }

  /** What the user has set by hand carries over, unless it belongs to the old data. */
  #settingsFor(classes: number): Choices {
    const { spec } = this.#store;
    if (spec.dataHash && lacksFile(spec)) return {};
    const choices = choicesOf(spec, shapeOf(spec));
    const forClasses = classes === 0 && choices.cost ? ['cost', 'lambda', 'learningRate'] : [];
    const dropped = [...Object.keys(DATA_FIELDS), 'events', 'task', ...forClasses];
    return Object.fromEntries(Object.entries(choices).filter(([name]) => !dropped.includes(name)));
  }

  #keep(fields: DataFields, files: Files, reading: Reading, { dataset }: Loaded) {
    this.setback = undefined;
    this.#key = dataKey(fields);
    shelve(fields, files, reading);
    keepDataset(fields, dataset);
    if (!entryOf(fields.data) && !carrierOf(files)) this.#remember(files);
  }

  #remember(files: Files) {
    if (files === this.#storedFiles) return;
    this.#storedFiles = files;
    void remember(files).then(() => this.#listStored());
  }

  async #listStored() {
    this.#set({ stored: [...new Set((await recall()).map(([{ name }]) => name))] });
  }

  /** Other data, chosen elsewhere in the page, wins over a reading that is under way. */
  #follow() {
    const key = dataKey(this.#store.spec);
    if (key === this.#key) return;
    this.#key = key;
    this.cancel();
  }

  #set(change: Partial<Pick<TableSession, 'busy' | 'setback' | 'stored'>>) {
    Object.assign(this, change);
    this.dispatchEvent(new Event('change'));
  }
}

/** The images are the larger file. */
const pair = (a: NamedBlob, b: NamedBlob): Files => (a.blob.size >= b.blob.size ? [a, b] : [b, a]);

let session: TableSession | undefined;

export function sessionOf(store: Store): TableSession {
  session ??= new TableSession(store);
  return session;
}
