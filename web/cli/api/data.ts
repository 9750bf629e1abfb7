import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DATA_NAMES, type DataName, entryOf } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import { loadDataset } from '../../data/load.ts';
import type { LoadedData } from '../../engine/lab.ts';
import { InputError } from '../../spec/errors.ts';
import type { Spec } from '../../spec/fields.ts';
import { SITE_FOLDER } from '../paths.ts';

const builtIn = new Map<string, Dataset>();

export async function loadData({ data }: Spec): Promise<LoadedData> {
  if (!entryOf(data))
    throw new InputError(`data must be one of ${DATA_NAMES.join(', ')}, not "${data}".`, 'data');
  const read = async (file: string) => new Response(await readFile(join(SITE_FOLDER, 'data', file)));
  const dataset = builtIn.get(data) ?? (await loadDataset(data as DataName, read));
  builtIn.set(data, dataset);
  return { dataset };
}
