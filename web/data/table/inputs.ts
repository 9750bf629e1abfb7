import { count, counted } from '../../format.ts';
import { LIMITS } from '../../spec/limits.ts';
import type { CategoryEncoding, ColumnEncoding, NumberEncoding } from '../dataset.ts';
import { keyOfName, keysOf } from './categories.ts';
import type { Column } from './column.ts';
import { isNumber, readNumber } from './numbers.ts';
import type { Grid } from './table.ts';
import { allocate, cellError, limitError, quoted } from './wording.ts';

/** One NaN for all: its bits go into the hash, and those of a computed NaN depend on the processor. */
const MISSING_BITS = 0x7fc00000;

export const widthOf = (column: ColumnEncoding) => (column.type === 'number' ? 1 : column.categories.length);

export function checkSize(rows: number, inputs: number): void {
  const advice = 'Leave out some columns, first those with many categories';
  if (inputs > LIMITS.inputs)
    throw limitError('Once encoded, the table', LIMITS.inputs, 'inputs', `${advice}.`);
  if (rows * inputs > LIMITS.cells) {
    const subject = `With ${counted(rows, 'row')} of ${count(inputs)} inputs, the table`;
    throw limitError(subject, LIMITS.cells, 'values', `${advice}, or use fewer rows.`);
  }
}

function checkDecimal(grid: Grid, at: number): void {
  const doubt = grid.doubts.get(at);
  if (!doubt) return;
  const meanings = `${readNumber(doubt.text, 'point')} or ${readNumber(doubt.text, 'comma')}`;
  const fault = `${quoted(doubt.text)} could be ${meanings}. Set decimal to point for the first, or comma for the second.`;
  throw cellError(doubt.line, grid.names[at] as string, fault, 'decimal');
}

/** `otherwise` is the way out for a user whose column is not meant to hold numbers. */
export function checkNumbers(grid: Grid, at: number, otherwise = ''): void {
  checkDecimal(grid, at);
  const [stray] = (grid.columns[at] as Column).strays();
  if (!stray) return;
  let advice = `. Correct it or empty the cell${otherwise}.`;
  if (isNumber(stray.text))
    advice = ` with a decimal ${grid.decimal}. Use one decimal mark throughout, or change decimal.`;
  else if (stray.firstRow === 0) {
    advice += grid.header
      ? ' If the line holds units, delete it.'
      : ' If the line holds names, set header to true.';
  }
  const fault = `${quoted(stray.text)} is not a number${advice}`;
  throw cellError(grid.lines[stray.firstRow] as number, grid.names[at] as string, fault);
}

/** Gives each row's place among `categories`: -1 for a missing cell, -2 for one that is not among them. */
export function placesOf(column: Column, { categories }: CategoryEncoding): (row: number) => number {
  const places = new Map(categories.map((name, at) => [keyOfName(name), at]));
  const keyAt = keysOf(column, places);
  return (row) => {
    const key = keyAt(row);
    return key === undefined ? -1 : (places.get(key) ?? -2);
  };
}

/** Writes `rows` of a table as inputs, one source column after another. */
export class InputWriter {
  readonly values: Float32Array;
  missing = 0;
  readonly #bits: Uint32Array;
  readonly #rows: Int32Array;
  readonly #stride: number;
  #input = 0;

  constructor(rows: Int32Array, columns: ColumnEncoding[]) {
    this.#rows = rows;
    this.#stride = columns.reduce((sum, column) => sum + widthOf(column), 0);
    checkSize(rows.length, this.#stride);
    this.values = allocate(Float32Array, rows.length * this.#stride);
    this.#bits = new Uint32Array(this.values.buffer);
  }

  /** Returns the rows that hold a category that the encoding lacks. They count as missing. */
  write(column: Column, encoding: ColumnEncoding): number[] {
    const unseen: number[] = [];
    if (encoding.type === 'number') this.#writeNumbers(column, encoding);
    else this.#writeCategories(column, encoding, unseen);
    this.#input += widthOf(encoding);
    return unseen;
  }

  #writeNumbers({ numbers }: Column, { offset, unit }: NumberEncoding): void {
    const [rows, stride, values] = [this.#rows, this.#stride, this.values];
    for (let at = 0, to = this.#input; at < rows.length; at++, to += stride) {
      const value = numbers[rows[at] as number] as number;
      if (Number.isNaN(value)) {
        this.#bits[to] = MISSING_BITS;
        this.missing++;
      } else values[to] = (value - offset) / unit;
    }
  }

  #writeCategories(column: Column, encoding: CategoryEncoding, unseen: number[]): void {
    const placeAt = placesOf(column, encoding);
    let to = this.#input;
    for (const row of this.#rows) {
      const place = placeAt(row);
      if (place >= 0) this.values[to + place] = 1;
      else {
        this.#bits.fill(MISSING_BITS, to, to + encoding.categories.length);
        this.missing++;
        if (place === -2) unseen.push(row);
      }
      to += this.#stride;
    }
  }
}
