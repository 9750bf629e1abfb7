// Finds the files behind a spec among those that the user has given. It never opens what a link names.

import { entryOf } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import { download } from '../../data/own/download.ts';
import { builtInTable, type DataFields, dataKey, shortName } from '../../data/own/naming.ts';
import { quoted } from '../../data/table/wording.ts';
import { InputError } from '../../spec/errors.ts';
import { site } from '../state/site.ts';
import { readFiles, type Watch } from './reader.ts';
import { recall } from './storage.ts';
import type { Files, Reading } from './worker.ts';

/** A reading without its data set, which may be large. */
export interface Preview extends Omit<Reading, 'loaded'> {
  files: Files;
}

const previews = new Map<string, Preview>();

export const previewOf = (fields: DataFields) => previews.get(dataKey(fields));

export function shelve(fields: DataFields, files: Files, { description, roles }: Reading): void {
  previews.set(dataKey(fields), { files, description, roles });
}

async function filesOf(fields: DataFields): Promise<Files | undefined> {
  if (entryOf(fields.data)) {
    const file = site.dataFile(builtInTable(fields));
    return [{ name: fields.data, blob: typeof file === 'string' ? new Blob([await download(file)]) : file }];
  }
  // Without the hash, a link could learn about a stored table from its name alone.
  if (!fields.dataHash) return undefined;
  const files = previewOf(fields)?.files ?? (await recall());
  return files?.[0].name === fields.data ? files : undefined;
}

export const fits = ({ dataHash }: DataFields, reading: Reading | undefined) =>
  reading?.loaded !== undefined && (!dataHash || reading.loaded.dataset.hash === dataHash);

export function namesOf({ data, labels }: DataFields): string {
  return [data, labels].flatMap((name) => (name ? quoted(shortName(name)) : [])).join(' and ');
}

export async function findDataset(fields: DataFields, watch?: Watch): Promise<Dataset> {
  const files = await filesOf(fields);
  const reading = files && (await readFiles(files, fields, watch));
  if (files && reading?.loaded && fits(fields, reading)) {
    shelve(fields, files, reading);
    return reading.loaded.dataset;
  }
  const fault = entryOf(fields.data) && reading?.description.error?.message;
  throw new InputError(
    fault || `This run needs ${namesOf(fields)}, which a link does not hold. Give it under Your data.`,
  );
}
