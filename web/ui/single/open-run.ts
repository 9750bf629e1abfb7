import { decodeLink } from '../../spec/link.ts';
import { receiveRunFile } from '../share/receive.ts';
import { carriedFor, carryOn } from '../state/carried.ts';
import { recall } from '../table/storage.ts';

/** The file's table also serves a run that reads it with other roles, unless the user gave one of that name. */
async function lendTable(from: string, to: string) {
  const files = carriedFor(decodeLink(from).spec)?.files;
  const { spec } = decodeLink(to);
  if (files?.[0].name !== spec.data) return;
  if (!(await recall()).some(([{ name }]) => name === spec.data)) carryOn(spec, files);
}

/** Puts the file's run in the address, unless that holds a run already, as it does after a reload. */
export async function openRun(runFile: string): Promise<void> {
  const fragment = receiveRunFile(runFile);
  // The page itself reports a damaged link.
  if (location.hash.startsWith('#v=')) await lendTable(fragment, location.hash).catch(() => {});
  else location.replace(location.href.replace(/#.*|$/, () => fragment));
}
