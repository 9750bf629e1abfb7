import { CATALOG, type DataName, entryOf, expectedShape, isToy, type Shape } from '../../data/catalog.ts';
import { type Dataset, summarize } from '../../data/dataset.ts';
import { loadDataset, openFile } from '../../data/load.ts';
import { type DataFields, dataKey, isStock } from '../../data/own/naming.ts';
import { toyDataset } from '../../data/toys/generate.ts';
import { InputError } from '../../spec/errors.ts';
import type { Spec } from '../../spec/fields.ts';
import { site } from './site.ts';

type OnProgress = (share: number) => void;

export interface Search {
  onProgress?: OnProgress | undefined;
  /** Whether the user has clicked for this, which allows a fetch from an address that a link names. */
  asked?: boolean | undefined;
}

/** The data can be had, once the user asks for it. */
export class NeedsClick extends InputError {}

/** The data is in a file that only the user can give. */
export class NeedsFile extends InputError {}

/** A download up to this size is read sooner than a worker could start, and in a short task. */
const MAIN_THREAD_BYTES = 200_000;

const loads = new Map<string, Promise<Dataset>>();
const listeners = new Map<string, OnProgress | undefined>();
/** Of the tables that were read with roles. Only the last one's data set is held, as each may be large. */
const shapes = new Map<string, Shape>();

/** The shape of a spec's data, as well as it is known now. */
export const shapeOf = (spec: Spec): Shape => shapes.get(dataKey(spec)) ?? expectedShape(spec);

/** Whether a spec names a file or a URL that has not been given to this page. */
export const lacksFile = (spec: Spec) => !entryOf(spec.data) && !shapes.has(dataKey(spec));

export function keepDataset(fields: DataFields, dataset: Dataset): Dataset {
  for (const key of shapes.keys()) {
    loads.delete(key);
    listeners.delete(key);
  }
  shapes.set(dataKey(fields), summarize(dataset));
  loads.set(dataKey(fields), Promise.resolve(dataset));
  return dataset;
}

async function load(spec: Spec, { onProgress, asked }: Search): Promise<Dataset> {
  if (!isStock(spec)) {
    const { findDataset } = await import('../table/shelf.ts');
    return keepDataset(spec, await findDataset(spec, { onProgress, asked }));
  }
  const name = spec.data as DataName;
  if (CATALOG[name].downloadBytes <= MAIN_THREAD_BYTES) {
    return loadDataset(name, (file) => openFile(site.dataFile(file)), onProgress);
  }
  return (await import('../table/reader.ts')).loadBuiltIn(name, { onProgress });
}

/** Loads a data set once. Its progress goes to whoever asked last, and a failure can be tried again. */
export function getDataset(spec: Spec, { onProgress, asked }: Search = {}): Promise<Dataset> {
  if (isToy(spec.data) && isStock(spec)) return Promise.resolve(toyDataset(spec));
  const key = dataKey(spec);
  listeners.set(key, onProgress);
  let loading = loads.get(key);
  if (!loading) {
    loading = load(spec, { onProgress: (share) => listeners.get(key)?.(share), asked });
    loads.set(key, loading);
    loading.catch(() => {
      loads.delete(key);
      shapes.delete(key);
    });
  }
  return loading;
}
