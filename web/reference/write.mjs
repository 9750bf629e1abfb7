// Brings the tables of the reference pages up to date: npm run docs

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from '../../wasm/toolchain/packages.mjs';
import { ROOT } from '../../wasm/toolchain/shell.mjs';

ensurePackages();
const { runnerImport } = await import('vite');
/** @type {{ module: typeof import('./tables.ts') }} */
const { module } = await runnerImport(join(ROOT, 'web/reference/tables.ts'), { root: ROOT });
for (const page of module.REFERENCE_PAGES) {
  const path = join(ROOT, page);
  writeFileSync(path, module.fillIn(readFileSync(path, 'utf8')));
}
