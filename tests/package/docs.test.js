// Runs the examples of the docs. The blocks of a page run in order, in one folder that has the package and the
// files below. A comment on the line before a block, such as <!-- not run: it takes minutes -->, leaves it out.

import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../wasm/toolchain/shell.mjs';
import { fillIn, REFERENCE_PAGES } from '../../web/reference/tables.ts';
import { FIELD_NAMES } from '../../web/spec/fields.ts';
import { CLI, library } from '../web/built.js';
import { examplesOf, readPage } from './examples.js';
import { EMPTY_PROJECT, shellIn, startServer, USER_ENV, useFolders } from './support.js';

const PAGES = [
  'README.md',
  ...['command', 'spec', 'library', 'sharing', 'hosting', 'smallest'].map((name) => `docs/${name}.md`),
];

const flowers = readPage('public/data/iris.csv');
const FILES = {
  ...EMPTY_PROJECT,
  'flowers.csv': flowers,
  'mine.csv': flowers,
  'trees.csv': flowers,
  'new-flowers.csv': flowers.replace(/,[^,\n]*$/gm, ''),
};

/** Stands for `<link>`. */
const { link } = await library.train({ data: 'iris' });

const folderWith = useFolders();
const bin = folderWith();
symlinkSync(CLI, join(bin, 'prunelab'));
const env = { ...USER_ENV, PATH: `${bin}${delimiter}${process.env.PATH}` };

/** Lines of `npm` and `git` build or install the project, which other tests do. */
function commandsOf(code) {
  const lines = code.replaceAll('\\\n', '').replaceAll('npx prunelab', 'prunelab').replaceAll('<link>', link);
  return lines.split('\n').filter((line) => /^prunelab |^\w+=/.test(line));
}

async function runCommands(commands, cwd) {
  const serves = (line) => line.startsWith('prunelab serve');
  await shellIn(cwd, env)('sh', '-ec', commands.filter((line) => !serves(line)).join('\n'));
  for (const line of commands.filter(serves)) {
    const onFreePort = line.replace(/(\s+#.*)?$/, ' --port 0');
    const { url, stop } = await startServer(['sh', '-c', onFreePort], { cwd, env });
    onTestFinished(stop);
    expect(await (await fetch(url)).text()).toContain('Prunelab');
  }
}

function runModule(code, cwd) {
  writeFileSync(join(cwd, 'example.js'), code);
  return shellIn(cwd, env)(process.execPath, 'example.js');
}

describe.each(PAGES)('%s', (page) => {
  const folder = folderWith(FILES);
  mkdirSync(join(folder, 'node_modules'));
  symlinkSync(ROOT, join(folder, 'node_modules/prunelab'));
  const examples = examplesOf(page).filter(
    ({ mark, language, code }) => !mark && (language === 'js' || commandsOf(code).length > 0),
  );
  test.each(examples)('the $language example at line $line runs', async ({ language, code }) => {
    await (language === 'js' ? runModule(code, folder) : runCommands(commandsOf(code), folder));
  });
});

test.each(REFERENCE_PAGES)('%s is as `npm run docs` writes it', (page) => {
  expect(readPage(page)).toContain('<!-- generated: ');
  expect(readPage(page)).toBe(fillIn(readPage(page)));
});

test('the docs name every field and every export of the library', () => {
  const missing = (page, names) => names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(readPage(page)));
  expect(missing('docs/spec.md', FIELD_NAMES)).toEqual([]);
  expect(missing('docs/library.md', Object.keys(library))).toEqual([]);
});
