// A user's bundler may move, rename or pre-bundle this code, so nothing here is found by its address: the
// workers are strings, and the wasm and the tables are modules that load on demand.

import { DATA_NAMES } from '../../data/catalog.ts';
import { download } from '../../data/own/download.ts';
import { nameInSpec, shortName } from '../../data/own/naming.ts';
import { quoted } from '../../data/table/wording.ts';
import { browser } from '../../engine/browser.ts';
import { Engine } from '../../engine/engine.ts';
import { InputError } from '../../spec/errors.ts';
import { download as offer } from '../../ui/download.ts';
import type { LibraryPlatform } from '../platform.ts';
import { addresses } from './addresses.ts';

const TABLES = import.meta.glob<string>('./*.csv', {
  base: '../../../public/data',
  query: '?raw',
  import: 'default',
});

export const platform: LibraryPlatform = {
  engine: new Engine(browser),

  async readShipped(file) {
    const table = TABLES[`./${file}`];
    if (table) return new TextEncoder().encode(await table());
    const address = addresses.get(file);
    if (!address) throw new InputError("add import 'prunelab/mnist', which puts its 11 MB in your build");
    return download(address.href);
  },

  async readPath(path, field) {
    // A development server answers any unknown path with the app's own page.
    if (field === 'data' && !/[./]/.test(path)) {
      const choices = `one of ${DATA_NAMES.join(', ')}, a file or a URL`;
      throw new InputError(`data must be ${choices}, not ${quoted(path)}.`, field);
    }
    const { href, protocol } = new URL(path, globalThis.document?.baseURI ?? location.href);
    const name = protocol.startsWith('http') ? nameInSpec(shortName(href)) : field;
    return { name, bytes: await download(href) };
  },

  checkDestination: async () => {},
  save: async (name, contents) => offer(name, contents),
};
