import { type DataFields, rolesOf, shortName } from '../data/own/naming.ts';
import { type DataFile, encodeCopy, readSource } from '../data/own/source.ts';
import { keysOf } from '../data/table/categories.ts';
import { isGzip } from '../data/table/gzip.ts';
import { type Plan, type PlannedColumn, planTable } from '../data/table/plan.ts';
import { Table } from '../data/table/table.ts';
import { shown } from '../data/table/wording.ts';
import { InputError } from '../spec/errors.ts';
import { type Packed, toText } from './packed.ts';

/** Unlike an empty cell, it cannot make a row pass for a title or a column vanish. */
const GAP = '?';

const quote = (text: string) => (/^[\w.]*$/.test(text) ? text : `"${text.replaceAll('"', '""')}"`);

/** Tab-separated lines with the cells that the run reads. A column that is left out keeps only its name. */
function linesOf({ grid, columns }: Plan, rows: number[]): string[] {
  const writerOf = ({ role, cells: { words, codes, numbers } }: PlannedColumn): ((row: number) => string) => {
    if (role === 'left out') return () => GAP;
    const texts = words.map(({ text }) => quote(text));
    return (row) => {
      if (codes?.[row]) return texts[codes[row] - 1] as string;
      const number = numbers[row];
      if (Number.isNaN(number)) return GAP;
      return grid.decimal === 'comma' ? String(number).replace('.', ',') : String(number);
    };
  };
  const writers = columns.map(writerOf);
  const lines = rows.map((row) => writers.map((write) => write(row)).join('\t'));
  return ['sep=\t', ...(grid.header ? [grid.names.map(quote).join('\t')] : []), ...lines];
}

async function gzip(contents: BlobPart): Promise<Uint8Array> {
  const stream = new Blob([contents]).stream().pipeThrough(new CompressionStream('gzip'));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

const packWhole = async ({ bytes }: DataFile) => toText(isGzip(bytes) ? bytes : await gzip(bytes.slice()));

const readsBack = (bytes: Uint8Array, fields: DataFields) =>
  readSource({ name: fields.data, bytes })
    .then((source) => encodeCopy(source, fields))
    .catch(() => undefined);

/**
 * Packs the data of a run, and no more of a file than that: no other sheet, title line or left-out column.
 * `fields` are resolved, so they hold the hash that the files must have.
 */
export async function packData(fields: DataFields, data: DataFile, labels?: DataFile): Promise<Packed> {
  const source = await readSource(data, labels);
  const { dataset, resolved } = encodeCopy(source, fields);
  if (!(source.contents instanceof Table)) {
    return { data: await packWhole(data), labels: labels && (await packWhole(labels)) };
  }
  const found = { ...fields, ...resolved };
  const plan = planTable(source.contents, rolesOf(found));
  const labelAt = keysOf(plan.target.cells);
  const all = Array.from({ length: plan.grid.rows }, (_, row) => row);
  // A row with no label is not trained on, but it can decide how a column of huge numbers is rescaled.
  for (const rows of [all.filter((row) => labelAt(row) !== undefined), all]) {
    const bytes = new TextEncoder().encode(linesOf(plan, rows).join('\n'));
    if (await readsBack(bytes, { ...fields, dataHash: dataset.hash }))
      return { data: toText(await gzip(bytes)) };
  }
  throw new InputError(
    `${shown(shortName(data.name))} cannot be packed so that it reads back the same. Send the file itself with the link.`,
  );
}
