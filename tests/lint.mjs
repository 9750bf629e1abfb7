// Checks the format, the lints and the types of all the code: npm run lint

import { execFile, execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import { ensurePackages } from '../wasm/toolchain/packages.mjs';
import { fail, ROOT, run } from '../wasm/toolchain/shell.mjs';
import { ensureEnvironment, ensureToolchain } from '../wasm/toolchain/toolchain.mjs';

ensurePackages();
const { prefix, env } = ensureToolchain();
const actionlint = join(
  ensureEnvironment('actionlint', join(ROOT, 'tests/actionlint.yml')),
  'bin/actionlint',
);

/** @param {string} folder */
const cppFiles = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.[ch]pp$/.test(name))
    .sort()
    .map((name) => join(ROOT, folder, name));

/**
 * clang-tidy spends its time in Eigen's and the library's headers, so it reads many sources as one unit.
 * @param {string} name
 * @param {string[]} files
 * @param {string[]} flags
 */
function tidy(name, files, flags = []) {
  const unit = join(ROOT, 'build/lint', `${name}.cpp`);
  const lines = files.map((file) => `#include "${file}"  // NOLINT(bugprone-suspicious-include)\n`);
  mkdirSync(join(ROOT, 'build/lint'), { recursive: true });
  writeFileSync(unit, lines.join(''));
  const common = ['-std=c++20', '-Icore', '-isystem', join(prefix, 'include/eigen3')];
  return {
    name: `clang-tidy on ${name}`,
    command: ['clang-tidy', '--quiet', unit, '--', ...common, ...flags],
  };
}

/** @param {string} folder */
const sources = (folder) => cppFiles(folder).filter((file) => file.endsWith('.cpp'));

/** The target, headers and macros that Emscripten gives its Clang. It unpacks the headers on first use. */
function wasmFlags() {
  const flags = ['--cflags', '-msimd128', '-msse4.2', '-fwasm-exceptions'];
  run('embuilder', ['build', 'sysroot'], { env, quiet: true });
  return [
    '--no-default-config',
    ...execFileSync('em++', flags, { env, encoding: 'utf8' }).trim().split(/\s+/),
  ];
}

// Each kernel names its own tile sizes, and those names would clash in one unit.
const isKernel = (/** @type {string} */ file) => file.endsWith('_product.cpp');

const workflows = readdirSync(join(ROOT, '.github/workflows')).map((name) => `.github/workflows/${name}`);

/** The slowest come first. */
const checks = [
  tidy('tests', sources('tests/core'), ['-DPRUNELAB_SANITIZED']),
  tidy(
    'core',
    sources('core').filter((file) => !isKernel(file)),
  ),
  tidy('wasm', sources('wasm'), wasmFlags()),
  ...sources('core')
    .filter(isKernel)
    .map((file) => tidy(basename(file, '.cpp'), [file])),
  { name: 'tsc', command: [process.execPath, 'node_modules/typescript/bin/tsc'] },
  {
    name: 'Biome',
    command: [process.execPath, 'node_modules/@biomejs/biome/bin/biome', 'ci', '--error-on-warnings'],
  },
  // The files are named, as actionlint finds them by itself only beside a .git.
  { name: 'actionlint', command: [actionlint, ...workflows] },
  {
    name: 'clang-format',
    command: ['clang-format', '--dry-run', '--Werror', ...['core', 'wasm', 'tests'].flatMap(cppFiles)],
  },
];

/** @type {string[]} */
const failed = [];

async function work() {
  for (let check = checks.shift(); check; check = checks.shift()) {
    const [program = '', ...args] = check.command;
    try {
      await promisify(execFile)(program, args, { cwd: ROOT, env, maxBuffer: 2 ** 28 });
      console.error(`Passed: ${check.name}`);
    } catch (error) {
      console.error(`${error.stdout ?? ''}${error.stderr || error.message}`);
      failed.push(check.name);
    }
  }
}

await Promise.all(Array.from({ length: availableParallelism() }, work));
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}`);
