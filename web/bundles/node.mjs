import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT, run } from '../../wasm/toolchain/shell.mjs';
import { collectLicences } from './licences.mjs';

/** @param {import('./target.mjs').Target} target */
export async function buildNode({ out, wasm, common }) {
  const folder = join(out, 'node');
  const licences = collectLicences();

  /**
   * @param {Record<string, string>} input
   * @param {Record<string, string>} [alias]
   */
  const bundle = (input, alias) =>
    build({
      ...common,
      root: ROOT,
      publicDir: false,
      resolve: { alias: { ...common.resolve?.alias, ...alias } },
      plugins: [licences.plugin],
      ssr: { noExternal: true },
      build: {
        ssr: true,
        target: 'node20',
        outDir: folder,
        emptyOutDir: false,
        rolldownOptions: {
          input,
          output: {
            entryFileNames: '[name].js',
            chunkFileNames: '[name]-[hash].js',
            banner: (chunk) => (chunk.name === 'cli' ? '#!/usr/bin/env node' : ''),
          },
        },
      },
    });

  rmSync(folder, { recursive: true, force: true });
  await bundle({ library: 'web/library/index.ts', worker: 'web/engine/workers/node.ts' });
  await bundle({ cli: 'web/cli/main.ts' }, { '#platform': join(ROOT, 'web/cli/platform.ts') });
  for (const file of ['plain-node.mjs', 'plain-node.wasm', 'threads-node.mjs', 'threads-node.wasm']) {
    copyFileSync(join(wasm, file), join(folder, file));
  }
  writeFileSync(join(folder, 'licenses.md'), `${licences.text()}\n`);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }\n');
  chmodSync(join(folder, 'cli.js'), 0o755);
  rmSync(join(out, 'types'), { recursive: true, force: true });
  run('node_modules/.bin/tsc', ['--project', 'web/library', '--outDir', join(out, 'types')]);
}
