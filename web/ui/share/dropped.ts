import { isRunFile, packedIn, readRunFile, runFileIn, type SharedRun } from '../../share/envelopes.ts';
import { decodeLink, type Envelope } from '../../spec/link.ts';
import { carry } from '../state/carried.ts';
import { findDataset } from '../table/shelf.ts';
import type { NamedBlob } from '../table/worker.ts';

const START_BYTES = 4000;

async function sharedIn({ name, blob }: NamedBlob): Promise<SharedRun | undefined> {
  // A file that cannot be read gets its message from the reader of tables.
  const start = await blob
    .slice(0, START_BYTES)
    .text()
    .catch(() => '');
  const startsWithLink = /^\s*\S*#v=\d+&/.test(start) && !/\.[ct]sv$/i.test(name);
  if (!isRunFile(start) && !startsWithLink && !/\.html?$/i.test(name)) return undefined;
  const text = await blob.text();
  if (startsWithLink && !isRunFile(start)) return { link: text.trim().split(/\s/)[0] as string };
  const runFile = runFileIn(text);
  return runFile ? readRunFile(runFile) : undefined;
}

/** The run in a run file, a downloaded page or a saved link, with its data made known. Nothing for a table. */
export async function openRunIn(file: NamedBlob): Promise<Envelope | undefined> {
  const shared = await sharedIn(file);
  if (!shared) return undefined;
  const run = decodeLink(shared.link);
  const packed = packedIn(shared);
  // The user's own copy is the better one, as it has the columns that were left out.
  if (packed && !(await findDataset(run.spec).catch(() => undefined))) carry(run.spec, packed, 'file');
  return { ...run, table: undefined };
}
