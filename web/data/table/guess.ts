import { LIMITS } from '../../spec/limits.ts';
import { keyOf } from './cells.ts';
import { type Column, countCells, countKinds } from './column.ts';
import { isNumber } from './numbers.ts';
import type { Grid } from './table.ts';

export type ColumnType = 'number' | 'category';

export const REASONS = {
  asked: 'as asked',
  empty: 'no values',
  rowNumbers: 'row numbers',
  ids: 'ids',
  dates: 'dates or times',
  text: 'names or free text',
  many: 'too many categories',
} as const;

export type Reason = (typeof REASONS)[keyof typeof REASONS];

const MOST_CATEGORIES = 100;
const MOST_NUMBERED_CLASSES = 20;
const CLASS_NAME = /^(label|class|classlabel|class_label|species|variety|diagnosis)$/;
const TARGET_NAMES = [/^target$/, /^label$/, /^(outcome|survived)$/, CLASS_NAME];
const REMARK_NAME = /^(remark|note|comment|description)s?$/i;
const ID_NAME = /^(#|no\.?|nr\.?|index|idx|row|row[ _]?(number|no|id)|unnamed: 0)$|(^|[ _.-])id$|^id[ _.-]/i;
const DATE =
  /^(\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/. ](\d\d?|\p{L}{3,9})[-/. ]\d{2,4}|\p{L}{3,9}\.? \d\d?, \d{4}|\d\d?:\d\d)(?![\p{L}\d](?<!T))/u;

const isIdName = (name: string) => ID_NAME.test(name) || /[a-z]I[dD]$/.test(name);

/** A column with a few words among its numbers is a column of numbers, so that the words get reported. */
export function guessType(column: Column): ColumnType {
  const strays = column.strays();
  const { numberCount } = column;
  if (strays.length === 0) return numberCount > 0 || column.words.length === 0 ? 'number' : 'category';
  const wordCount = countCells(strays) + column.unkept;
  // Measurements with the other decimal mark. A few such values may be lists, as in "1,3".
  const misspelled = countCells(strays.filter(({ text }) => isNumber(text)));
  if (misspelled > wordCount / 2 && strays.length > 10) return 'number';
  if (numberCount === 0) return 'category';
  const kinds = countKinds(strays);
  const share = wordCount / (wordCount + numberCount);
  // Codes of which some happen to be all digits.
  if (kinds > 10 && share > 0.1) return 'category';
  if (column.distinctNumbers() > 10) return 'number';
  // Levels such as 1, 2, "3+", where the words come again and again.
  return share > 0.5 || (column.whole && share >= 0.05 && wordCount >= 2 * kinds) ? 'category' : 'number';
}

function reasonForNumbers(grid: Grid, at: number): Reason | undefined {
  const column = grid.columns[at] as Column;
  const name = grid.names[at] as string;
  const { numberCount: count, min, max } = column;
  if (!column.whole || count < 3) return undefined;
  if (isIdName(name) && column.distinctNumbers() > count / 2) return REASONS.ids;
  const unnamedFirst = at === 0 && name === 'column 1';
  const counts = (min === 0 || min === 1) && max - min + 1 === count && count >= 5;
  if ((counts || (unnamedFirst && grid.header)) && column.distinctNumbers() === count)
    return REASONS.rowNumbers;
  const longCodes = unnamedFirst && count >= 20 && min >= 1000 && max >= 100_000;
  return longCodes && column.distinctNumbers() >= 0.9 * count ? REASONS.ids : undefined;
}

function reasonForWords(column: Column): Reason | undefined {
  const some = column.words.slice(0, 50);
  if (some.filter(({ text }) => DATE.test(text)).length > 0.8 * some.length) return REASONS.dates;
  if (column.unkept > 0) return REASONS.text;
  const filled = column.numberCount + countCells(column.words);
  const kinds = column.distinctNumbers() + countKinds(column.words);
  if ((kinds === filled && kinds > 3) || (kinds > filled / 2 && kinds > 10)) return REASONS.text;
  return kinds > MOST_CATEGORIES ? REASONS.many : undefined;
}

/** Why a column would make a poor input, if it would. */
export function reasonToLeaveOut(grid: Grid, at: number, type: ColumnType): Reason | undefined {
  const column = grid.columns[at] as Column;
  if (column.numberCount + column.words.length === 0) return REASONS.empty;
  if (type === 'number') return reasonForNumbers(grid, at);
  return REMARK_NAME.test(grid.names[at] as string) ? REASONS.text : reasonForWords(column);
}

/** A column that is named like a class, else the last that could be predicted. */
export function guessTarget(names: string[], reasons: (Reason | undefined)[]): number {
  const keys = names.map(keyOf);
  const isFree = (at: number) => reasons[at] !== REASONS.asked;
  // Beside an x, y is more often a coordinate.
  for (const pattern of keys.includes('x') ? TARGET_NAMES : [...TARGET_NAMES, /^y$/]) {
    const at = keys.findLastIndex((key, at) => isFree(at) && pattern.test(key));
    if (at >= 0) return at;
  }
  const last = reasons.findLastIndex((reason) => reason === undefined || reason === REASONS.many);
  return last > 0
    ? last
    : Math.max(
        0,
        names.findLastIndex((_, at) => isFree(at)),
      );
}

/** Whether a target of numbers holds class numbers, and not amounts. */
export function holdsClasses(column: Column, name: string): boolean {
  const kinds = column.distinctNumbers();
  const { numberCount, min, max } = column;
  if (kinds <= 2) return true;
  if (!column.whole || kinds > LIMITS.classes) return false;
  const numbered = (min === 0 || min === 1) && max - min + 1 === kinds;
  if (kinds > numberCount / 2) return numbered && kinds < numberCount && kinds <= 10;
  if (kinds <= MOST_NUMBERED_CLASSES || CLASS_NAME.test(keyOf(name))) return true;
  if (!numbered) return false;
  // Counts and ages thin out towards one end. Classes seldom do.
  const sizes = new Int32Array(kinds);
  for (const value of column.numbers.subarray(0, column.rows))
    if (!Number.isNaN(value)) (sizes[value - min] as number)++;
  return Math.min(...sizes) >= numberCount / kinds / 2;
}
