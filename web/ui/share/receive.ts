import { packedIn, readRunFile } from '../../share/envelopes.ts';
import { decodeLink, encodeFragment } from '../../spec/link.ts';
import { carry } from '../state/carried.ts';

/** Makes a run file's data known to the page, in memory, and gives the fragment that opens its run. */
export function receiveRunFile(text: string): string {
  const shared = readRunFile(text);
  const run = decodeLink(shared.link);
  const packed = packedIn(shared);
  if (packed) carry(run.spec, packed, 'file');
  return encodeFragment(run);
}
