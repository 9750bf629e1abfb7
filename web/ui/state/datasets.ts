import { type DataName, entryOf, expectedShape, type Shape } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import { loadDataset } from '../../data/load.ts';
import { InputError } from '../../spec/errors.ts';
import type { Spec } from '../../spec/fields.ts';

type OnProgress = (share: number) => void;

const loads = new Map<string, Promise<Dataset>>();
const listeners = new Map<string, OnProgress | undefined>();

/** The shape of a spec's data, as well as it is known now. */
export const shapeOf = (spec: Spec): Shape => expectedShape(spec);

/** Downloads a data set once. Its progress goes to whoever asked last, and a failure can be tried again. */
export function getDataset({ data }: Spec, onProgress?: OnProgress): Promise<Dataset> {
  if (!entryOf(data)) return Promise.reject(new InputError(`There is no data set "${data}".`, 'data'));
  listeners.set(data, onProgress);
  let load = loads.get(data);
  if (!load) {
    load = loadDataset(
      data as DataName,
      (file) => fetch(`data/${file}`),
      (share) => listeners.get(data)?.(share),
    );
    loads.set(data, load);
    load.catch(() => loads.delete(data));
  }
  return load;
}
