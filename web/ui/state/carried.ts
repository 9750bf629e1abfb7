// Data that came with a link or a run file. It lives in memory, and takes no place in the browser's storage.

import { type DataFields, dataKey } from '../../data/own/naming.ts';
import { type Packed, toBytes } from '../../share/packed.ts';
import type { Files } from '../table/worker.ts';

interface Carried {
  files: Files;
  /** Its packed form, if it came in a link. Only then does it stay in the address bar. */
  table: string | undefined;
}

const carried = new Map<string, Carried>();

function filesIn(fields: DataFields, { data, labels }: Packed): Files {
  const file = (name: string, text: string) => ({ name, blob: new Blob([toBytes(text)]) });
  return labels ? [file(fields.data, data), file(fields.labels, labels)] : [file(fields.data, data)];
}

export function carry(fields: DataFields, packed: Packed, cameIn: 'link' | 'file'): void {
  const table = cameIn === 'link' ? packed.data : undefined;
  carried.set(dataKey(fields), { files: filesIn(fields, packed), table });
}

export const carriedFor = (fields: DataFields) => carried.get(dataKey(fields));

/** How these files came, if they were carried. */
export const carrierOf = (files: Files) => [...carried.values()].find((each) => each.files === files);

/** Files that were carried still are, when they are read with other roles. */
export function carryOn(fields: DataFields, files: Files, table?: string): void {
  carried.set(dataKey(fields), { files, table });
}
