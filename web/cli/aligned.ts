/** Rows as lines of columns. `isOnRight` picks the columns that are aligned on the right, as numbers are. */
export function aligned(rows: string[][], isOnRight: (column: number) => boolean = () => false): string {
  const widths = (rows[0] ?? []).map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0)));
  const pad = (text: string, at: number) => text[isOnRight(at) ? 'padStart' : 'padEnd'](widths[at] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
