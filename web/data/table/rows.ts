import { counted } from '../../format.ts';
import { InputError } from '../../spec/errors.ts';
import type { Encoding, NumberEncoding } from '../dataset.ts';
import { keyOf, tidy } from './cells.ts';
import type { Column } from './column.ts';
import { checkNumbers, InputWriter } from './inputs.ts';
import type { Grid, Reading, Table } from './table.ts';
import { cellError, listed, quoted, shown } from './wording.ts';

export interface RowOptions extends Reading {
  /** Hears of lines that were left out, and of categories that training never saw. */
  onNote?: ((note: string) => void) | undefined;
}

/** A few rows are little to judge a header by, so the names and categories of the training file help. */
function hasHeader({ columns, header }: Encoding, { layout }: Table): boolean {
  const first = new Set(layout.firstRow.map((cell) => keyOf(tidy(cell))));
  if (header && columns.every(({ name }) => first.has(keyOf(name)))) return true;
  const fits = columns.every(
    (column) => column.type === 'category' && column.categories.some((name) => first.has(keyOf(name))),
  );
  return layout.header && !fits;
}

function matchByName({ columns }: Encoding, names: string[]): number[] {
  const exact = new Map(names.map((name, at) => [name, at]));
  const loose = new Map<string, number>();
  for (const [at, name] of names.entries()) loose.set(keyOf(name), loose.has(keyOf(name)) ? -1 : at);
  return columns.map(({ name }) => exact.get(name) ?? loose.get(keyOf(name)) ?? -1);
}

function matchByPosition({ columns, target, width }: Encoding, found: number): number[] {
  if (found === width) return columns.map(({ number }) => number - 1);
  if (found === width - 1) return columns.map(({ number }) => number - (number > target.number ? 2 : 1));
  if (found === columns.length) return [...columns.keys()];
  throw new InputError(
    `The file has ${counted(found, 'column')}. Give the model's ${counted(columns.length, 'input column')} in order, or all ${width} columns that it was trained from.`,
  );
}

function matchColumns(encoding: Encoding, grid: Grid): number[] {
  if (grid.header) {
    const places = matchByName(encoding, grid.names);
    const absent = encoding.columns.filter((_, at) => places[at] === -1).map(({ name }) => quoted(name));
    if (absent.length === 0) return places;
    if (encoding.header) {
      throw new InputError(
        `The file has no column ${listed(absent)}. Name the columns as they were in training.`,
      );
    }
  }
  return matchByPosition(encoding, grid.columns.length);
}

function checkRange(grid: Grid, at: number, { offset, unit }: NumberEncoding): void {
  const { min, max, numbers, numberCount } = grid.columns[at] as Column;
  const value = [min, max].find((end) => !Number.isFinite(Math.fround((end - offset) / unit)));
  if (value === undefined || numberCount === 0) return;
  const fault = `${value} is too large for this model. Correct it or empty the cell.`;
  throw cellError(grid.lines[numbers.indexOf(value)] as number, grid.names[at] as string, fault);
}

/** Encodes every row of a new file as the training file was. A missing cell or an unseen category gives NaN. */
export function encodeRows(encoding: Encoding, table: Table, options: RowOptions = {}): Float32Array {
  const { header = hasHeader(encoding, table), decimal, onNote } = options;
  const grid = table.grid({ header, decimal }, encoding.decimal);
  if (grid.rows === 0) throw new InputError('There are no data rows, only a header. Add rows below it.');
  const places = matchColumns(encoding, grid);
  for (const note of grid.notes) onNote?.(note);
  const rows = new Int32Array(grid.rows).map((_, row) => row);
  const writer = new InputWriter(rows, encoding.columns);
  for (const [input, source] of encoding.columns.entries()) {
    const at = places[input] as number;
    const column = grid.columns[at] as Column;
    if (source.type === 'number') {
      checkNumbers(grid, at);
      checkRange(grid, at, source);
    } else if (column.unkept > 0) {
      throw new InputError(
        `Column ${shown(source.name)} holds free text, where the model expects categories. Check the columns.`,
      );
    }
    const unseen = writer.write(column, source);
    const [first] = unseen;
    if (first === undefined) continue;
    const value = column.words[(column.codes?.[first] ?? 0) - 1]?.text ?? String(column.numbers[first]);
    onNote?.(
      `Column ${shown(source.name)} has ${counted(unseen.length, 'cell')} that training never saw, first ${quoted(value)} on line ${grid.lines[first]}. Such cells count as missing.`,
    );
  }
  return writer.values;
}
