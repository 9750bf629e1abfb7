import { isToy } from '../../data/catalog.ts';
import type { ColumnEncoding } from '../../data/dataset.ts';
import { widthOf } from '../../data/table/inputs.ts';
import { toyInputs } from '../../data/toys/inputs.ts';
import { real } from '../../spec/kinds.ts';
import { inUnits, rowOf } from './rows.ts';
import type { Scene } from './scene.ts';

type Source = Pick<Scene, 'spec' | 'dataset'>;

/** The columns that a user gives. The other inputs of a 2-D set follow from its first two. */
export function columnsOf({ spec, dataset }: Source): ColumnEncoding[] {
  return dataset.encoding.columns.slice(0, isToy(spec.data) ? 2 : undefined);
}

/** A row of the data as text, with '' for a missing cell. */
export function cellsOf(source: Source, row: number): string[] {
  const values = rowOf(source.dataset, row);
  let end = 0;
  return columnsOf(source).map((column) => {
    const own = values.subarray(end, end + widthOf(column));
    end += own.length;
    if (column.type === 'category') return column.categories[own.indexOf(1)] ?? '';
    // Float32 holds about seven digits of what is stored, and the offset may add more before them.
    const stored = Number((own[0] as number).toPrecision(7));
    return Number.isNaN(stored) ? '' : String(Number(inUnits(column, stored).toPrecision(15)));
  });
}

/** A cell as inputs, with NaN for an empty one; undefined for text that is no usable number. */
export function encodeCell(column: ColumnEncoding, text: string, decimal: 'point' | 'comma') {
  if (text.trim() === '') return new Array<number>(widthOf(column)).fill(Number.NaN);
  if (column.type === 'category') return column.categories.map((name) => Number(name === text));
  const typed = real(-Infinity, Infinity).parse(
    decimal === 'comma' ? text.trim().replace(',', '.') : text.trim(),
  );
  const stored = typeof typed === 'number' ? Math.fround((typed - column.offset) / column.unit) : Number.NaN;
  return Number.isFinite(stored) ? [stored] : undefined;
}

/** Cells as a row of inputs; undefined if any is not usable. */
export function encodeCells(source: Source, cells: readonly string[]): Float32Array | undefined {
  const { spec, dataset } = source;
  const parts = columnsOf(source).map((column, at) =>
    encodeCell(column, cells[at] ?? '', dataset.encoding.decimal),
  );
  if (parts.includes(undefined)) return undefined;
  const values = parts.flat() as number[];
  const [x = 0, y = 0] = values;
  return Float32Array.from(isToy(spec.data) ? toyInputs(spec).map((input) => input.at(x, y)) : values);
}
