import { entryOf } from '../data/catalog.ts';
import { type SharedRun, writeLink, writeRunFile } from '../share/envelopes.ts';
import { packData } from '../share/pack.ts';
import { decodeLink, encodeLink } from '../spec/link.ts';
import type { Files } from './data.ts';
import { type FileInput, readInput } from './files.ts';
import { filesFor, readShared } from './shared-run.ts';
import { siteOf } from './train.ts';

export interface ShareOptions extends Files {
  /** The site that the link points to, in place of its own. */
  baseUrl?: string | undefined;
}

async function withData(run: string, { baseUrl, ...given }: ShareOptions): Promise<SharedRun> {
  const shared = readShared(run);
  const linked = decodeLink(shared.link);
  const { spec } = linked;
  const link = baseUrl === undefined ? shared.link : encodeLink(siteOf({ baseUrl }), linked);
  if (entryOf(spec.data)) return { link };
  const { data, labels } = filesFor(shared, given) as Files;
  const file = await readInput(data as FileInput, 'data');
  return { link, packed: await packData(spec, file, labels ? await readInput(labels, 'labels') : undefined) };
}

/** A run's link with its small table inside. Columns that the run leaves out stay behind. */
export const linkWithTable = async (run: string, options: ShareOptions = {}) =>
  writeLink(await withData(run, options));

/** The text of a run file, with the run's data inside. Columns that the run leaves out stay behind. */
export const runFile = async (run: string, options: ShareOptions = {}) =>
  writeRunFile(await withData(run, options));
