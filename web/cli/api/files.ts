import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { DATA_NAMES } from '../../data/catalog.ts';
import { download, gather } from '../../data/own/download.ts';
import { isUrl, nameInSpec } from '../../data/own/naming.ts';
import type { DataFile } from '../../data/own/source.ts';
import { tooLarge } from '../../data/table/gzip.ts';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';

/** A path, a URL, or a file's contents. A `File` brings its name too. */
export type FileInput = string | URL | Uint8Array | ArrayBuffer | Blob;

export const isFileInput = (given: unknown): given is Exclude<FileInput, string> =>
  [URL, Uint8Array, ArrayBuffer, Blob].some((kind) => given instanceof kind);

async function readPath(path: string, field: string): Promise<Uint8Array> {
  try {
    const facts = await stat(path);
    if (facts.size > LIMITS.fileBytes) throw tooLarge(basename(path), 'is');
    if (facts.isFile()) return await readFile(path);
    // A pipe has no size to check beforehand.
    const stream = createReadStream(path);
    const pieces = stream[Symbol.asyncIterator]();
    return await gather(async () => (await pieces.next()).value, basename(path)).finally(() =>
      stream.destroy(),
    );
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    const named = JSON.stringify(path.slice(0, 200));
    if (code === 'EISDIR') throw new InputError(`${named} is a folder. Give a file in it.`, field);
    if (code !== 'ENOENT') throw new InputError(`${named} cannot be read (${code}).`, field);
    const others = field === 'data' ? `: data must be one of ${DATA_NAMES.join(', ')}, a file or a URL` : '';
    throw new InputError(`There is no file ${named}${others}.`, field);
  }
}

/** Reads a file within the limit on size. The name that comes back holds no folder. `field` is for messages. */
export async function readInput(given: FileInput, field: string): Promise<DataFile> {
  if (given instanceof Uint8Array) return { name: field, bytes: given };
  if (given instanceof ArrayBuffer) return { name: field, bytes: new Uint8Array(given) };
  if (given instanceof Blob) {
    const name = given instanceof File ? nameInSpec(basename(given.name)) : field;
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
  const path = place.startsWith('file://') ? fileURLToPath(place) : place;
  return { name: nameInSpec(basename(path)), bytes: await readPath(path, field) };
}
