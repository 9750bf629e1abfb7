// Builds the site, the command and the library: node web/build.mjs [--out <folder>] [--wasm <folder>]
// --wasm takes the `out` folder of your own `emcmake cmake` build, in place of the pinned toolchain's.

import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { buildWasm } from '../wasm/build.mjs';
import { ensurePackages } from '../wasm/toolchain/packages.mjs';
import { ROOT } from '../wasm/toolchain/shell.mjs';
import { targetOf } from './bundles/target.mjs';

const { values } = parseArgs({ options: { out: { type: 'string' }, wasm: { type: 'string' } } });
const target = targetOf(
  resolve(values.out ?? join(ROOT, 'dist')),
  resolve(values.wasm ?? join(ROOT, 'build/wasm/out')),
);

ensurePackages();
if (!values.wasm) buildWasm();

// These import Vite, which a new checkout did not have until now. The site comes first, as it empties its folder.
await (await import('./bundles/site.mjs')).buildSite(target);
await (await import('./bundles/single.mjs')).buildSingle(target);
await (await import('./bundles/node.mjs')).buildNode(target);
await (await import('./bundles/element.mjs')).buildElement(target);
await (await import('./bundles/library.mjs')).buildLibrary(target);
