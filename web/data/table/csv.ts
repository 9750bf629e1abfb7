export type CsvCell = string | number | boolean | null | undefined;

const FORMULA = /^(\s*[-=+@＝＋－＠]|[\t\r])/;
const NUMBER = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i;

function write(cell: CsvCell): string {
  if (typeof cell !== 'string') return Number.isNaN(cell) ? '' : String(cell ?? '');
  const text = FORMULA.test(cell) && !NUMBER.test(cell) ? `'${cell}` : cell;
  // Some spreadsheets split at semicolons and tabs, which could start a new cell with a formula.
  return /[",;\t\r\n]|^\s|\s$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** CSV in which text that a spreadsheet would run as a formula has an apostrophe before it. NaN is left empty. */
export function toCsv(rows: Iterable<Iterable<CsvCell>>): string {
  return Array.from(rows, (cells) => `${Array.from(cells, write).join(',')}\n`).join('');
}
