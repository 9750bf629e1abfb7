import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { ROOT } from '../../wasm/toolchain/shell.mjs';
import { library } from '../web/built.js';
import { bareEnv, EMPTY_PROJECT, shellIn, TRAIN_IRIS, useFolders } from './support.js';

const folderWith = useFolders();

/** A new repository with one commit: the working tree as it stands, less what .gitignore names. */
async function commitWorkingTree() {
  const repository = folderWith();
  const git = (...args) => shellIn(ROOT)('git', '--git-dir', repository, ...args);
  const author = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await git('init', '--bare');
  await git('--work-tree', ROOT, 'add', '--all');
  await git(
    '--work-tree',
    ROOT,
    ...author.flatMap((line) => ['-c', line]),
    'commit',
    '--no-verify',
    '-m',
    'Test',
  );
  return `git+${pathToFileURL(repository)}`;
}

test('installing from a git URL compiles the core, and the result needs no toolchain', async () => {
  const project = folderWith(EMPTY_PROJECT);
  await shellIn(project)('npm', 'install', await commitWorkingTree());
  const run = shellIn(project, bareEnv(folderWith()));
  const { fingerprint } = await library.train({ data: 'iris' });
  expect(await run('npx', 'prunelab', 'train', 'iris')).toContain(fingerprint);
  expect(JSON.parse(await run('node', ...TRAIN_IRIS)).fingerprint).toBe(fingerprint);
  await run('npx', 'prunelab', 'site', 'site');
  expect(existsSync(join(project, 'site/index.html'))).toBe(true);
}, 900_000);

test('in a checkout, npm builds once to pack, and never to install packages or to run the command', async () => {
  const { name, version, type, scripts } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const checkout = folderWith({
    'package.json': JSON.stringify({ name, version, type, scripts, bin: 'cli.js' }),
    'cli.js': '#!/usr/bin/env node',
    'web/build.mjs': "import { appendFileSync } from 'node:fs'; appendFileSync('builds', '+');",
  });
  cpSync(join(ROOT, 'web/prepare.mjs'), join(checkout, 'web/prepare.mjs'));
  const log = join(checkout, 'builds');
  const builds = async (...command) => {
    rmSync(log, { force: true });
    await shellIn(checkout)(...command);
    return existsSync(log) ? readFileSync(log).length : 0;
  };
  expect(await builds('npm', 'install')).toBe(0);
  expect(await builds('npm', 'ci')).toBe(0);
  expect(await builds('npx', '--cache', folderWith(), 'prunelab')).toBe(0);
  expect(await builds('npm', 'pack')).toBe(1);
  expect(await builds('npm', 'install', '--prefix', folderWith(EMPTY_PROJECT), checkout)).toBe(1);
  expect(await builds('npm', 'install', '--global', '--prefix', folderWith(), '.')).toBe(1);
});
