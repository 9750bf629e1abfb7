// Finds the files behind a spec: among those that the user has given, those that came with it, or at its address.

import { entryOf } from '../../data/catalog.ts';
import type { Dataset } from '../../data/dataset.ts';
import { download } from '../../data/own/download.ts';
import {
  builtInTable,
  type DataFields,
  dataKey,
  isUrl,
  otherData,
  shortName,
} from '../../data/own/naming.ts';
import { quoted } from '../../data/table/wording.ts';
import { UNASKED } from '../../engine/workload.ts';
import { InputError } from '../../spec/errors.ts';
import { carriedFor } from '../state/carried.ts';
import { NeedsClick, NeedsFile, type Search } from '../state/datasets.ts';
import { site } from '../state/site.ts';
import { readFiles, type Watch } from './reader.ts';
import { recall } from './storage.ts';
import type { Files, NamedBlob, Reading } from './worker.ts';

/** A reading without its data set, which may be large. */
export interface Preview extends Omit<Reading, 'loaded'> {
  files: Files;
}

const previews = new Map<string, Preview>();

export const previewOf = (fields: DataFields) => previews.get(dataKey(fields));

export function shelve(fields: DataFields, files: Files, { description, roles }: Reading): void {
  previews.set(dataKey(fields), { files, description, roles });
}

export const fits = ({ dataHash }: DataFields, reading: Reading | undefined) =>
  reading?.loaded !== undefined && (!dataHash || reading.loaded.dataset.hash === dataHash);

export function namesOf({ data, labels }: DataFields): string {
  return [data, labels].flatMap((name) => (name ? quoted(shortName(name)) : [])).join(' and ');
}

export async function fetchFiles(urls: string[], watch: Watch, mostBytes?: number): Promise<Files> {
  const files: NamedBlob[] = [];
  for (const name of urls)
    files.push({ name, blob: new Blob([await download(name, { ...watch, mostBytes })]) });
  return files as unknown as Files;
}

/** Without a click, only a small file is fetched, and only from the page's own host, which learns nothing new. */
async function fetchHosted(urls: string[], { asked, ...watch }: Search): Promise<Files> {
  if (asked) return fetchFiles(urls, watch);
  const wait = new NeedsClick('Press Run first, to fetch the data.');
  if (!urls.every((url) => url.startsWith(`${location.origin}/`))) throw wait;
  return fetchFiles(urls, watch, UNASKED.downloadBytes / urls.length).catch(() => Promise.reject(wait));
}

/** `vouched` files must be the right ones. The others only have the right name. */
async function* candidates(fields: DataFields, search: Search): AsyncGenerator<[Files, vouched?: true]> {
  if (entryOf(fields.data)) {
    const file = site.dataFile(builtInTable(fields));
    const blob = typeof file === 'string' ? new Blob([await download(file)]) : file;
    yield [[{ name: fields.data, blob }], true];
  }
  // Without the hash, a link could learn about a stored table from its name alone.
  const known = fields.dataHash && previewOf(fields)?.files;
  if (known) yield [known];
  const carried = carriedFor(fields)?.files;
  if (carried) yield [carried, true];
  for (const files of fields.dataHash ? await recall() : []) if (files[0].name === fields.data) yield [files];
  const names = [fields.data, fields.labels].filter(Boolean);
  if (!names.every(isUrl)) return;
  yield [await fetchHosted(names, search), true];
}

const edited = (fields: DataFields) =>
  new InputError(
    `The address of ${namesOf(fields)} gives different data than when this link was made. Ask for a new link, or give the file as it was.`,
    'dataHash',
  );

export async function findDataset(fields: DataFields, search: Search = {}): Promise<Dataset> {
  for await (const [files, vouched] of candidates(fields, search)) {
    const reading = await readFiles(files, fields, search);
    if (reading?.loaded && fits(fields, reading)) {
      shelve(fields, files, reading);
      return reading.loaded.dataset;
    }
    if (!vouched) continue;
    const fault = reading?.description.error?.message;
    if (isUrl(fields.data) && fields.dataHash) throw edited(fields);
    throw fault ? new InputError(fault) : otherData(fields.data);
  }
  throw new NeedsFile(`This run needs ${namesOf(fields)}, which its link does not hold.`);
}
