import type { Dataset } from './dataset.ts';
import { encodeTable } from './table/encode.ts';
import { Table } from './table/table.ts';
import { textSource } from './table/text.ts';

/** Reads one of the shipped tables, by the same rules as a user's own. */
export function readBundledTable(text: string): Dataset {
  return encodeTable(new Table(textSource(text), 'The built-in table'));
}
