// The current run together with the user's data. Nothing here runs until the user asks for it.

import { entryOf } from '../../data/catalog.ts';
import { isUrl } from '../../data/own/naming.ts';
import { type SharedRun, writeRunFile } from '../../share/envelopes.ts';
import { carriedFor } from '../state/carried.ts';
import { getDataset } from '../state/datasets.ts';
import type { Store } from '../state/store.ts';
import { packFiles } from '../table/reader.ts';
import { type Preview, previewOf } from '../table/shelf.ts';

export const hasOwnData = ({ spec }: Store) => !entryOf(spec.data);

/** Whether the plain link would have to ask for a file. */
export const needsOwnFile = (store: Store) =>
  hasOwnData(store) && !isUrl(store.spec.data) && !carriedFor(store.spec)?.table;

export async function packedData({ spec }: Store): Promise<SharedRun['packed']> {
  if (entryOf(spec.data)) return undefined;
  if (!previewOf(spec)) await getDataset(spec);
  return packFiles((previewOf(spec) as Preview).files, spec);
}

export async function runFileOf(store: Store): Promise<string> {
  const { link } = store;
  return writeRunFile({ link, packed: await packedData(store) });
}
