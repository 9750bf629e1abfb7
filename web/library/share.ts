import { entryOf } from '../data/catalog.ts';
import { type SharedRun, writeLink, writeRunFile } from '../share/envelopes.ts';
import { packData } from '../share/pack.ts';
import { decodeLink } from '../spec/link.ts';
import type { Files } from './data.ts';
import { type FileInput, readInput } from './files.ts';
import { filesFor, readShared } from './shared-run.ts';

async function withData(run: string, given: Files): Promise<SharedRun> {
  const shared = readShared(run);
  const { link } = shared;
  const { spec } = decodeLink(link);
  if (entryOf(spec.data)) return { link };
  const { data, labels } = filesFor(shared, given) as Files;
  const file = await readInput(data as FileInput, 'data');
  return { link, packed: await packData(spec, file, labels ? await readInput(labels, 'labels') : undefined) };
}

/** A run's link with its small table inside. Columns that the run leaves out stay behind. */
export const linkWithTable = async (run: string, files: Files = {}) => writeLink(await withData(run, files));

/** The text of a run file, with the run's data inside. Columns that the run leaves out stay behind. */
export const runFile = async (run: string, files: Files = {}) => writeRunFile(await withData(run, files));
