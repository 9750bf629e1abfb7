import readWorkbook from 'read-excel-file/universal';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import { type Cell, isBlank, type Source } from './cells.ts';
import { limitError, quoted, shown } from './wording.ts';
import { unzip, zip } from './zip.ts';

/** A sheet is read as a full rectangle, so one stray cell far from the table could take all the memory. */
function checkExtent(xml: Uint8Array, name: string): void {
  const tags = /<(?:\w+:)?(?:c|row)\s(?:[^<>]*?\s)?r=["']([A-Z]*)([^"'<>]*)["'][^<>]*>/g;
  let [rows, columns] = [0, 0];
  for (const [tag, letters = '', digits] of new TextDecoder().decode(xml).matchAll(tags)) {
    const row = Number(digits);
    if (!(row <= LIMITS.rows)) throw new RangeError('no such row');
    if (tag.endsWith('/>') || !letters) continue;
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    rows = Math.max(rows, row);
    columns = Math.max(columns, column);
    if (rows * columns > LIMITS.workbookCells) {
      const advice = `Delete stray cells such as ${shown(letters + digits)}, or save the table as CSV.`;
      throw limitError(`A sheet of ${shown(name)}`, LIMITS.workbookCells, 'cells', advice);
    }
  }
}

async function readSheets(bytes: Uint8Array, name: string) {
  try {
    const files = await unzip(bytes, name, /^xl\/(?!pivot|charts|drawings|calcChain).*\.(xml|rels)$/);
    if (!files.has('xl/workbook.xml')) {
      throw new InputError(
        `${shown(name)} is an archive, not an xlsx workbook. Unpack it, or save the table as xlsx or CSV.`,
      );
    }
    for (const file of files.values()) checkExtent(file, name);
    return await readWorkbook(zip(files).buffer);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${shown(name)} is a damaged workbook. Save it again as xlsx or CSV.`);
  }
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date) return value.toJSON()?.replace('T00:00:00.000Z', '') ?? '';
  return typeof value === 'number' && Number.isFinite(value) ? value : String(value ?? '');
}

/** The first sheet that holds a table. A row's number stands for its line. */
export async function workbookSource(bytes: Uint8Array, name: string): Promise<Source> {
  const sheets = (await readSheets(bytes, name)).filter(({ data }) => data.length > 0);
  const chosen = sheets.find(({ data }) => data.length > 2 && (data[0]?.length ?? 0) > 1) ?? sheets[0];
  const rows = chosen?.data ?? [];
  const which = `Read the sheet ${quoted(chosen?.sheet ?? '')}, of ${sheets.length}. To use another, move it to the front.`;
  return {
    lines: rows.length,
    mostRows: rows.length,
    delimiter: '',
    notes: sheets.length > 1 ? [which] : [],
    scan(visit) {
      for (const [at, row] of rows.entries()) {
        const cells = row.map(cellOf);
        if (!cells.every(isBlank) && !visit(cells, at + 1)) return;
      }
    },
  };
}
