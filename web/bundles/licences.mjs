import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../wasm/toolchain/shell.mjs';

/** @param {string[]} path */
const read = (...path) => readFileSync(join(...path), 'utf8').trim();

/** @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = JSON.parse(read(folder, 'package.json'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name} ${version} (${license})\n\n${file ? read(folder, file) : ''}`;
}

/** The notices that the page must carry. Vite's own list leaves out the packages that only a worker uses. */
export function collectLicences() {
  /** @type {Set<string>} */
  const folders = new Set();
  /** @type {import('vite').Plugin} */
  const plugin = {
    name: 'collect-licences',
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const [folder] = id.match(/^\/.*\/node_modules\/(@[^/]+\/)?[^/]+/) ?? [];
        if (folder) folders.add(folder);
      }
    },
  };
  const text = () =>
    [
      `# Licences\n\n## Prunelab\n\n${read(ROOT, 'LICENSE')}`,
      read(ROOT, 'web/bundles/licences.md'),
      ...[...folders].sort().map(noticeOf),
    ].join('\n\n');
  return { plugin, text };
}
