import type { ColumnEncoding, Dataset } from '../../data/dataset.ts';

/** At most `most` of the rows, evenly spaced. */
export function thin(rows: Int32Array, most: number): Int32Array {
  const size = Math.max(1, Math.floor(most));
  if (rows.length <= size) return rows;
  return new Int32Array(size).map((_, at) => rows[Math.floor((at * rows.length) / size)] as number);
}

export function rowOf({ values, inputNames: { length } }: Dataset, row: number) {
  return values.subarray(row * length, (row + 1) * length);
}

/** The inputs of these rows, end to end. */
export function gather(dataset: Dataset, rows: Int32Array): Dataset['values'] {
  const inputs = dataset.inputNames.length;
  const size = rows.length * inputs;
  const gathered = dataset.values instanceof Uint8Array ? new Uint8Array(size) : new Float32Array(size);
  for (const [at, row] of rows.entries()) gathered.set(rowOf(dataset, row), at * inputs);
  return gathered;
}

/** A stored number as the user's file has it. */
export const inUnits = (column: ColumnEncoding, stored: number) =>
  column.type === 'number' ? stored * column.unit + column.offset : stored;

/** The place of the greatest score; the first of equals, as in the core. */
export function winner(scores: Float32Array): number {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if ((scores[at] as number) > (scores[best] as number)) best = at;
  return best;
}
