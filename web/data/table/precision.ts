import type { Column } from './column.ts';

/** Far enough inside float32's range of 1e±38 to leave room for differences and reciprocals. */
const [SMALLEST, LARGEST] = [1e-30, 1e30];

/**
 * Chooses (value - offset) / unit so that float32, with its seven digits, keeps a column's values apart.
 * `outlierRow` is set when one end of the column is so large that most of the rest would vanish beside it.
 */
export function fitFloat32(column: Column): { offset: number; unit: number; outlierRow?: number } {
  const { min, max, numberCount } = column;
  if (numberCount === 0) return { offset: 0, unit: 1 };
  const values = column.numbers.subarray(0, column.rows);
  const size = Math.max(-min, max);
  const range = max - min;
  // Timestamps and coordinates spend their digits on a part that never changes.
  const narrow = range > 0 && size > range * (size > 0x100_0000 ? 2 : 1024);
  const offset = narrow && values.some((value) => Math.abs(Math.fround(value) - value) > 0) ? min : 0;

  const reach = offset === 0 ? size : range;
  if (reach === 0 || (reach >= SMALLEST && reach <= LARGEST)) return { offset, unit: 1 };
  // Through text, as Math.log10 and Math.pow may differ from one browser to the next.
  const unit = Number(reach.toExponential().replace(/^[\d.]+/, '1')) || reach;
  let balance = 0;
  for (const value of values) {
    const stored = Math.abs(value - offset);
    if (stored > 0) balance += stored / unit < SMALLEST ? 1 : -1;
  }
  if (balance <= 0) return { offset, unit };
  return { offset, unit, outlierRow: values.findIndex((value) => Math.abs(value) === size) };
}
