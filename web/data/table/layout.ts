import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import { type Cell, isBlank, isMissing, isMissingNumber, keyOf, type Source, tidy } from './cells.ts';
import { commonest } from './dialect.ts';
import { type Decimal, DecimalVote, isNumber } from './numbers.ts';
import { limitError } from './wording.ts';

/** Where the table stands in its file, as judged from the first rows. */
export interface Layout {
  /** The table's first line. Any above it are titles. */
  line: number;
  titleLines: number;
  firstRow: Cell[];
  header: boolean;
  /** R writes a header with no cell above the row names. */
  headerIsShort: boolean;
  width: number;
  /** The width without the empty columns that trailing separators make. */
  usedWidth: number;
  decimal: Decimal | undefined;
}

const MOST_TITLE_LINES = 100;

const filledCount = (cells: Cell[]) => cells.filter((cell) => !isBlank(cell)).length;
const isGap = (text: string) => isMissing(text) || isMissingNumber(text);

/** Years, wavelengths, or the 0, 1, 2 that pandas writes for columns with no names. */
function isSeries(values: number[], supported: boolean): boolean {
  const steps = values.slice(1).map((value, at) => value - (values[at] as number));
  if (steps.length === 0 || !steps.every((step) => step > 0)) return false;
  const even = values.every(Number.isInteger) && steps.every((step) => step === steps[0]);
  if (supported) return even || values.length >= 8;
  return even && steps[0] === 1 && (values[0] === 0 ? values.length >= 3 : values.length >= 5);
}

/** Compares a row with the columns below it. It is `sure` to be names if it has only words above numbers. */
function judgeHeader(row: Cell[], body: Cell[][]) {
  const numbers: number[] = [];
  let [words, gaps, repeated, novel] = [0, 0, 0, 0];
  row.forEach((cell, at) => {
    const head = tidy(cell);
    const below = body.map((cells) => tidy(cells[at])).filter((text) => !isGap(text));
    if (head === '' || (below.length === 0 && !isNumber(head))) return;
    const first = below.slice(0, 30);
    if (isGap(head)) gaps++;
    else if (isNumber(head)) numbers.push(Number(head));
    else if (first.filter(isNumber).length > 0.8 * first.length) words++;
    else {
      const keys = new Set(below.map(keyOf));
      if (keys.has(keyOf(head))) repeated++;
      else if (keys.size <= below.length / 2) novel++;
    }
  });
  const sure = words > gaps && numbers.length === 0;
  if (sure || repeated > 0) return { sure, likely: words > numbers.length + gaps };
  if (numbers.length === 0) return { sure, likely: gaps <= novel };
  // One word among as many numbers may be a typing slip in a row of data, which must not pass for a header.
  const outvoted = words > 0 && words + novel > numbers.length;
  return { sure, likely: outvoted || isSeries(numbers, words + novel > 0) };
}

export function findLayout(source: Source): Layout {
  const rows: Cell[][] = [];
  const lines: number[] = [];
  let cellCount = 0;
  source.scan((cells, line) => {
    rows.push(cells);
    lines.push(line);
    cellCount += cells.length;
    if (cells.length > LIMITS.columns)
      throw limitError(`Line ${line}`, LIMITS.columns, 'columns', 'Use fewer.');
    return rows.length < 1000 && (cellCount < 50_000 || rows.length < 12);
  });
  if (rows.length === 0) throw new InputError('The file is empty. Save or copy the table again.');

  const isTitle = (cells: Cell[]) =>
    /^# /.test(String(cells[0])) || (filledCount(cells) === 1 && !cells.some(isNumber));
  const wide = rows.filter((cells) => cells.length > 1 && !isTitle(cells));
  const width = commonest(wide.map((cells) => cells.length)).value || 1;
  const regular = rows.filter((cells) => cells.length === width);
  const used = Array.from({ length: width }, (_, at) => regular.some((cells) => !isBlank(cells[at])));
  const usedWidth = used.lastIndexOf(true) + 1;
  const below = (start: number) => rows.slice(start + 1).filter((cells) => cells.length >= usedWidth);

  // Export details and group names leave cells empty, so the first full row may be the header below them.
  const isFull = (cells: Cell[]) =>
    cells.every((cell, at) => at < width || isBlank(cell)) &&
    used.every((inUse, at) => !inUse || at === 0 || !isBlank(cells[at]));
  const top = rows.slice(0, MOST_TITLE_LINES);
  const full = top.findIndex(isFull);
  const afterTitles = usedWidth > 1 ? top.findIndex((cells) => !isTitle(cells)) : 0;
  const fullIsHeader = full >= 0 && judgeHeader(rows[full] ?? [], below(full)).sure;
  const start = fullIsHeader ? full : Math.max(0, afterTitles);

  const firstRow = rows[start] ?? [];
  const body = below(start);
  const headerIsShort =
    firstRow.length === usedWidth - 1 &&
    body.length > 2 &&
    !firstRow.some(isNumber) &&
    new Set(body.map((cells) => cells[0])).size === body.length;
  const vote = new DecimalVote(source.delimiter);
  for (const cells of rows.slice(start)) vote.add(cells, 0);
  return {
    line: lines[start] ?? 1,
    titleLines: start,
    firstRow,
    header: headerIsShort || judgeHeader(firstRow, body).likely,
    headerIsShort,
    width,
    usedWidth,
    decimal: vote.winner,
  };
}
