import { createReadStream } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { DATA_NAMES } from '../../data/catalog.ts';
import { gather } from '../../data/own/download.ts';
import { nameInSpec } from '../../data/own/naming.ts';
import { tooLarge } from '../../data/table/gzip.ts';
import { Engine } from '../../engine/engine.ts';
import { nodePlatform } from '../../engine/node.ts';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import type { LibraryPlatform } from '../platform.ts';
import { NODE_FOLDER, SITE_FOLDER } from './folders.ts';

async function readBytes(path: string, field: string): Promise<Uint8Array> {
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

export const platform: LibraryPlatform = {
  engine: new Engine(nodePlatform(pathToFileURL(`${NODE_FOLDER}/`))),
  readShipped: (file) => readFile(join(SITE_FOLDER, 'data', file)),

  async readPath(place, field) {
    const path = place.startsWith('file://') ? fileURLToPath(place) : place;
    return { name: nameInSpec(basename(path)), bytes: await readBytes(path, field) };
  },

  async checkDestination(path) {
    const folder = await stat(dirname(path)).catch(() => undefined);
    if (!folder?.isDirectory()) throw new InputError(`There is no folder "${dirname(path)}" for the model.`);
  },

  save: writeFile,
};
