import { platform } from '#platform';
import { readBundledTable } from '../data/bundled.ts';
import { type DataName, entryOf, isToy } from '../data/catalog.ts';
import type { Dataset } from '../data/dataset.ts';
import { loadDataset } from '../data/load.ts';
import { builtInTable, dataKey, isStock } from '../data/own/naming.ts';
import { type DataDescription, describeSource, encodeSource, readSource } from '../data/own/source.ts';
import { toyDataset } from '../data/toys/generate.ts';
import type { LoadedData } from '../engine/lab.ts';
import type { Spec } from '../spec/fields.ts';
import { type LooseChoices, resolveSpec } from '../spec/resolve.ts';
import { checkChoices } from './checks.ts';
import { type FileInput, isFileInput, readInput } from './files.ts';

export interface Files {
  data?: FileInput | undefined;
  labels?: FileInput | undefined;
}

/** A run's fields, with a file's contents allowed in place of its name. */
export type DataChoices = LooseChoices | (Omit<LooseChoices, keyof Files> & Files);

const builtIn = new Map<string, Dataset>();

/**
 * A resolved spec has lost its file's folder, so a study that runs it again finds the data here, by its hash.
 * The latest is held; the others stay for as long as someone uses them.
 */
const known = new Map<string, WeakRef<Dataset>>();
const latest: { dataset?: Dataset } = {};

/** Parts the files that are no text from the fields, which name each by a stand-in. */
export function splitFiles(given: DataChoices): { choices: LooseChoices; files: Files } {
  checkChoices(given);
  const choices = { ...given };
  const files: Files = {};
  for (const field of ['data', 'labels'] as const) {
    const file = given[field];
    if (!isFileInput(file)) continue;
    files[field] = file;
    choices[field] = field;
  }
  return { choices: choices as LooseChoices, files };
}

async function openSource(spec: Spec, { data = spec.data, labels = spec.labels }: Files) {
  if (entryOf(spec.data))
    return readSource({ name: spec.data, bytes: await platform.readShipped(builtInTable(spec)) });
  return readSource(await readInput(data, 'data'), labels ? await readInput(labels, 'labels') : undefined);
}

/** A table goes by no `Response` or stream, as Node takes longer to load those than to read it. */
async function readStock(name: DataName): Promise<Dataset> {
  if (name === 'mnist')
    return loadDataset(name, async (file) => new Response(await platform.readShipped(file)));
  return readBundledTable(new TextDecoder().decode(await platform.readShipped(`${name}.csv`)));
}

async function loadStock(spec: Spec): Promise<Dataset> {
  if (isToy(spec.data)) return toyDataset(spec);
  const dataset = builtIn.get(spec.data) ?? (await readStock(spec.data as DataName));
  builtIn.set(spec.data, dataset);
  return dataset;
}

/** Reads a spec's data. Without `files`, data that was read before under the same hash is not read again. */
export async function loadData(spec: Spec, files?: Files, encode = encodeSource): Promise<LoadedData> {
  if (isStock(spec)) return { dataset: await loadStock(spec) };
  const dataset = files ? undefined : known.get(dataKey(spec))?.deref();
  if (dataset) return { dataset };
  const loaded = encode(await openSource(spec, files ?? {}), spec);
  for (const [key, reference] of known) if (!reference.deref()) known.delete(key);
  known.set(dataKey({ ...spec, ...loaded.resolved }), new WeakRef(loaded.dataset));
  latest.dataset = loaded.dataset;
  return loaded;
}

/** How a file is read with these roles. A fault that other roles could mend is given as `error`. */
export async function inspect(given: DataChoices): Promise<DataDescription> {
  const { choices, files } = splitFiles(given);
  const spec = resolveSpec(choices);
  return describeSource(await openSource(spec, files), spec);
}

/** Reads and encodes data as `train` does, and trains nothing. */
export async function loadTable(given: DataChoices): Promise<Dataset> {
  const { choices, files } = splitFiles(given);
  return (await loadData(resolveSpec(choices), files)).dataset;
}
