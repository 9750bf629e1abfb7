import { type CsvCell, toCsv } from '../data/table/csv.ts';
import type { Spec } from '../spec/fields.ts';

/** The browser may still be reading the file for a while after the click. */
const KEPT_MS = 60_000;

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export const downloadCsv = (name: string, rows: Iterable<Iterable<CsvCell>>) =>
  download(`${name}.csv`, toCsv(rows));

const slug = (text: string) =>
  text
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-')
    .slice(0, 60) ?? 'data';

/** Such as iris-model, with no extension. */
export const fileName = ({ data }: Pick<Spec, 'data'>, what: string) =>
  `${slug(data.replace(/^.*\/|\.[^/]*$/g, ''))}-${slug(what)}`;
