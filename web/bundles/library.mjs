import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { fail, ROOT } from '../../wasm/toolchain/shell.mjs';
import { collectLicences } from './licences.mjs';

/**
 * Emscripten's code finds its threads' script and its wasm beside its own file. A worker made from a string has
 * no file: it starts threads from its own blob, and is handed the compiled wasm.
 * @type {import('vite').Plugin}
 */
const withoutAddresses = {
  name: 'without-addresses',
  enforce: 'pre',
  transform(code, id) {
    if (!id.endsWith('-web.mjs')) return undefined;
    const changed = code
      .replace(/new URL\(["'][\w-]+\.mjs["'],\s*import\.meta\.url\)/g, 'self.location.href')
      .replace(/type:\s*["']module["'],/g, '')
      .replace(/new URL\(["'][\w-]+\.wasm["'],\s*import\.meta\.url\)/g, 'self.location');
    if (/new URL\([^)]*import\.meta/.test(changed))
      fail(`${id} names a file in a way that is not known here.`);
    return changed.replaceAll('import.meta.url', 'self.location.href');
  },
};

/** @param {import('./target.mjs').Target} target */
async function threadsScript({ common }) {
  const built = await build({
    ...common,
    root: ROOT,
    publicDir: false,
    plugins: [withoutAddresses],
    build: {
      write: false,
      lib: { entry: 'web/engine/workers/threads.ts', name: 'threads', formats: ['iife'] },
    },
  });
  return /** @type {import('vite').Rolldown.RolldownOutput[]} */ (built)[0]?.output[0].code;
}

/**
 * `prunelab/mnist`. Bundlers copy a file that is named in just this way, and Vite would inline it here.
 * @param {string} out
 */
function writeMnistEntry(out) {
  const lines = readdirSync(join(out, 'site/data'))
    .filter((file) => file.startsWith('mnist-'))
    .map((file) => `addresses.set('${file}', new URL('../site/data/${file}', import.meta.url));\n`);
  writeFileSync(
    join(out, 'browser/mnist.js'),
    `import { addresses } from './addresses.js';\n\n${lines.join('')}`,
  );
  writeFileSync(join(out, 'node/mnist.js'), '// In Node the library reads MNIST from the package itself.\n');
  writeFileSync(join(out, 'types/mnist.d.ts'), 'export {};\n');
}

/**
 * The library for a browser. It comes after the site and the Node bundle, which it adds to.
 * @param {import('./target.mjs').Target} target
 */
export async function buildLibrary(target) {
  const licences = collectLicences();
  const entry = { library: 'web/library/index.ts', addresses: 'web/library/platforms/addresses.ts' };
  await build({
    ...target.common,
    root: ROOT,
    publicDir: false,
    resolve: {
      alias: {
        ...target.common.resolve?.alias,
        './builds.ts': join(ROOT, 'web/library/platforms/builds.ts'),
      },
    },
    plugins: [licences.plugin],
    worker: { plugins: () => [withoutAddresses] },
    define: { THREADS_SCRIPT: JSON.stringify(await threadsScript(target)) },
    build: {
      outDir: join(target.out, 'browser'),
      emptyOutDir: true,
      minify: false,
      lib: { entry, formats: ['es'] },
    },
  });
  writeFileSync(join(target.out, 'browser/licenses.md'), `${licences.text()}\n`);
  writeMnistEntry(target.out);
}
