import { InputError } from '../../spec/errors.ts';
import { contentsOf, startsWith } from './gzip.ts';
import { isIdx } from './idx.ts';
import { type OnProgress, Table } from './table.ts';
import { decodeText, textSource } from './text.ts';
import { shown } from './wording.ts';

/** Reads delimited text or an xlsx workbook, plain or gzipped. The bytes tell which; the name is for messages. */
export async function readTable(file: Uint8Array, name: string, onProgress?: OnProgress): Promise<Table> {
  const bytes = await contentsOf(file, name);
  if (startsWith(bytes, 0x50, 0x4b, 3, 4)) {
    const { workbookSource } = await import('./xlsx.ts');
    return new Table(await workbookSource(bytes, name), name, onProgress);
  }
  if (startsWith(bytes, 0xd0, 0xcf, 0x11, 0xe0)) {
    throw new InputError(
      `${shown(name)} is an old xls workbook, or has a password. Save it as plain xlsx or CSV.`,
    );
  }
  if (await isIdx(bytes)) {
    throw new InputError(`${shown(name)} is an IDX file. Give the images and their labels together.`);
  }
  return new Table(textSource(decodeText(bytes)), name, onProgress);
}
