import type { DataName } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import { loadDataset } from '../../data/load.ts';

type OnProgress = (share: number) => void;

const loads = new Map<DataName, Promise<Dataset>>();
const listeners = new Map<DataName, OnProgress>();

/** Downloads a data set once. Its progress goes to whoever asked last, and a failure can be tried again. */
export function getDataset(name: DataName, onProgress: OnProgress): Promise<Dataset> {
  listeners.set(name, onProgress);
  let load = loads.get(name);
  if (!load) {
    load = loadDataset(
      name,
      (file) => fetch(`data/${file}`),
      (share) => listeners.get(name)?.(share),
    );
    loads.set(name, load);
    load.catch(() => loads.delete(name));
  }
  return load;
}
