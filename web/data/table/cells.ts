/** Text, or a number that a workbook stored as one. */
export type Cell = string | number;

/** Rows of cells, whatever kind of file held them. */
export interface Source {
  /** Goes through the rows that hold something, until `visit` returns false. */
  scan(visit: (cells: Cell[], line: number) => boolean): void;
  lines: number;
  /** There are no more rows than this. */
  mostRows: number;
  /** Empty for a workbook. */
  delimiter: string;
  notes: string[];
}

const MISSING =
  /^(|\?|NA|<NA>|#NA|NaN|nan|NAN|NaT|NULL|null|\\N|#?[Nn]\/[Aa]|#(DIV\/0|VALUE|REF|NUM|NULL)!|#NAME\?)$/;
const MISSING_NUMBER = /^(none|na|n\.a\.?|-?nan|null|missing|\.{1,3}|[-–—]{1,3})$/i;

/** Whether tidy text stands for a missing value in any column. */
export const isMissing = (text: string) => MISSING.test(text);

/** Marks such as "none" and "-" are gaps among numbers, but may be real categories among words. */
export const isMissingNumber = (text: string) => MISSING_NUMBER.test(text);

export const isBlank = (cell: Cell | undefined) => typeof cell !== 'number' && !cell?.trim();

/** A cell's text without its padding, and without the quotes that a space after the separator leaves on. */
export function tidy(cell: Cell | undefined): string {
  const raw = String(cell ?? '');
  const text = raw.replace(/[\0\u200b\ufeff]/g, '').trim();
  const padded = raw[0] === ' ' && text.length > 1 && text[0] === '"' && text.endsWith('"');
  return padded ? text.slice(1, -1).replaceAll('""', '"').trim() : text;
}

/** The same for all spellings of a name that differ in case, spaces, Unicode form or a final full stop. */
export function keyOf(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/(?<=\p{L})\.$/u, '');
}
