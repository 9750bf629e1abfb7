import { platform } from '#platform';
import { download } from '../data/own/download.ts';
import { isUrl, nameInSpec } from '../data/own/naming.ts';
import type { DataFile } from '../data/own/source.ts';
import { tooLarge } from '../data/table/gzip.ts';
import { InputError } from '../spec/errors.ts';
import { LIMITS } from '../spec/limits.ts';

/** A path, a URL, or a file's contents. A `File` brings its name too. */
export type FileInput = string | URL | Uint8Array | ArrayBuffer | Blob;

export const isFileInput = (given: unknown): given is Exclude<FileInput, string> =>
  [URL, Uint8Array, ArrayBuffer, Blob].some((kind) => given instanceof kind);

/** Reads a file within the limit on size. The name that comes back holds no folder. `field` is for messages. */
export async function readInput(given: FileInput, field: string): Promise<DataFile> {
  if (given instanceof Uint8Array) return { name: field, bytes: given };
  if (given instanceof ArrayBuffer) return { name: field, bytes: new Uint8Array(given) };
  if (given instanceof Blob) {
    const name = given instanceof File ? nameInSpec(given.name.replace(/.*\//s, '')) : field;
    if (given.size > LIMITS.fileBytes) throw tooLarge(name, 'is');
    return { name, bytes: new Uint8Array(await given.arrayBuffer()) };
  }
  if (typeof given !== 'string' && !isFileInput(given)) {
    throw new InputError(
      `The ${field} must be a path, a URL or a file's bytes. For text, give new Blob([text]).`,
      field,
    );
  }
  const place = String(given);
  if (isUrl(place)) return { name: place, bytes: await download(place) };
  return platform.readPath(place, field);
}
