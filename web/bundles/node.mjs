import { chmodSync, copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT, run } from '../../wasm/toolchain/shell.mjs';

/** @param {import('./target.mjs').Target} target */
export async function buildNode({ out, wasm, common }) {
  const input = {
    cli: 'web/cli/main.ts',
    library: 'web/library/index.ts',
    worker: 'web/engine/workers/node.ts',
  };
  await build({
    ...common,
    root: ROOT,
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      license: { fileName: 'licenses.md' },
      target: 'node20',
      outDir: join(out, 'node'),
      emptyOutDir: true,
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
  for (const file of ['plain-node.mjs', 'plain-node.wasm', 'threads-node.mjs', 'threads-node.wasm']) {
    copyFileSync(join(wasm, file), join(out, 'node', file));
  }
  writeFileSync(join(out, 'node/package.json'), '{ "type": "module" }\n');
  chmodSync(join(out, 'node/cli.js'), 0o755);
  run('node_modules/.bin/tsc', ['--project', 'web/library', '--outDir', join(out, 'types')]);
}
