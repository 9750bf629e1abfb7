// The whole page in one file, single.html. "Download as one HTML file" puts a run beside its kit.

import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { ROOT } from '../../wasm/toolchain/shell.mjs';
import { pageOptions } from './site.mjs';

const SOURCE = join(ROOT, 'web/ui/single');

/** @type {import('vite').Plugin} */
const nothingOutside = {
  name: 'nothing-outside',
  enforce: 'pre',
  resolveId(source, importer) {
    if (source === './builds.ts' && importer?.endsWith('engine/browser.ts')) return join(SOURCE, 'builds.ts');
    if (source.endsWith('?no-inline')) return this.resolve(source.replace('?no-', '?'), importer);
    return undefined;
  },
};

/**
 * Hides the tags in its strings from the HTML parser, and from hosts that look for a place to add their own.
 * @param {string} code
 */
function inlineScript(code) {
  const escaped = code.replace(/<(?=!--|\/?(script|html|head|body)\b)/gi, '\\x3c');
  // Throws if one of them was not in a string.
  new Script(escaped);
  return `<script>${escaped}</script>`;
}

/**
 * @param {string} folder
 * @param {string} name
 */
function packedFile(folder, name) {
  const base64 = gzipSync(readFileSync(join(folder, name)), { level: 9 }).toString('base64');
  return `<script type="text/plain" data-file="${name}">${base64}</script>`;
}

/** @param {import('./target.mjs').Target} target */
export async function buildSingle(target) {
  const options = pageOptions(target);
  const { output } = /** @type {import('vite').Rolldown.RolldownOutput} */ (
    await build({
      ...options,
      publicDir: false,
      plugins: [nothingOutside],
      build: {
        write: false,
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: Infinity,
        rolldownOptions: {
          input: join(SOURCE, 'main.ts'),
          output: { format: 'iife' },
          transform: { define: { 'import.meta': '{}' } },
        },
      },
    })
  );
  // Emscripten's code names its .wasm file, though it is handed the module and never fetches it.
  const [script, styles, ...others] = output.filter(({ fileName }) => !fileName.endsWith('.wasm'));
  if (script?.type !== 'chunk' || styles?.type !== 'asset' || others.length > 0) {
    throw new Error(`The single file cannot hold ${output.map(({ fileName }) => fileName).join(', ')}.`);
  }
  const site = join(target.out, 'site');
  const tables = join(ROOT, 'public/data');
  const kit = [
    '<prunelab-kit hidden>',
    `<script type="text/plain" id="prunelab-licences">\n${readFileSync(join(site, 'licenses.md'))}</script>`,
    `<style>${styles.source}</style>`,
    packedFile(target.wasm, 'plain-web.wasm'),
    ...readdirSync(tables).map((name) => packedFile(tables, name)),
    inlineScript(script.code),
    '</prunelab-kit>',
  ];
  const shell = readFileSync(join(SOURCE, 'shell.html'), 'utf8');
  writeFileSync(join(site, 'single.html'), shell.split('<!--contents-->').join(kit.join('\n')));
}
