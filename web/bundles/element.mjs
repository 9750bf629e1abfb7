import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT, run } from '../../wasm/toolchain/shell.mjs';

/**
 * <prune-lab>, as a script in the site and as a typed module for the package.
 * @param {import('./target.mjs').Target} target
 */
export async function buildElement({ out, common }) {
  for (const [entry, format, folder] of /** @type {const} */ ([
    ['script', 'iife', 'site'],
    ['module', 'es', 'element'],
  ])) {
    await build({
      ...common,
      root: ROOT,
      publicDir: false,
      build: {
        outDir: join(out, folder),
        emptyOutDir: false,
        lib: {
          entry: `web/embed/${entry}.ts`,
          formats: [format],
          name: 'prunelab',
          fileName: () => 'prune-lab.js',
        },
      },
    });
  }
  run('node_modules/.bin/tsc', ['--project', 'web/embed', '--outDir', join(out, 'types')]);
  writeFileSync(join(out, 'element/prune-lab.d.ts'), "export * from '../types/web/embed/module.js';\n");
}
