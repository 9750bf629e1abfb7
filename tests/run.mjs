// Sets up and runs the tests: npm test [-- core | web | browser | package]

import { join } from 'node:path';
import { ensurePackages } from '../wasm/toolchain/packages.mjs';
import { fail, ROOT, run } from '../wasm/toolchain/shell.mjs';
import { configure, ensureEnvironment, ensureToolchain } from '../wasm/toolchain/toolchain.mjs';
import { ensureChromium } from './chromium.mjs';
import { ensureFirefox } from './firefox.mjs';

const PARTS = ['core', 'web', 'browser', 'package'];

/** With no NDEBUG, Eigen checks its sizes and alignments too. */
const CHECKED = '-DCMAKE_CXX_FLAGS_RELEASE=-O1 -gline-tables-only -D_GLIBCXX_ASSERTIONS';

const NATIVE_BUILDS = {
  plain: [],
  address: ['-DPRUNELAB_SANITIZE=address,undefined', CHECKED],
  thread: ['-DPRUNELAB_SANITIZE=thread', CHECKED],
};

function testCore() {
  const toolchain = ensureToolchain();
  const { env } = toolchain;
  for (const [name, options] of Object.entries(NATIVE_BUILDS)) {
    const folder = `build/native-${name}`;
    console.error(`Building and testing the core in ${folder}.`);
    configure(toolchain, folder, ['cmake', '-DCMAKE_CXX_COMPILER=clang++', ...options]);
    run('cmake', ['--build', folder], { env, quiet: true });
    run(`${folder}/tests/core/core_tests`, [], { env });
  }
}

/** @param {string[]} parts */
function testJavaScript(parts) {
  const env = { ...process.env };
  if (parts.includes('browser') || parts.includes('package')) env.PRUNELAB_CHROMIUM = ensureChromium();
  if (parts.includes('browser')) ensureFirefox();
  if (parts.includes('web')) {
    env.PRUNELAB_PYTHON ??= join(ensureEnvironment('python', join(ROOT, 'tests/python.yml')), 'bin/python');
  }
  run(process.execPath, ['web/build.mjs']);
  const folders = parts.map((part) => `tests/${part}/`);
  run(process.execPath, ['node_modules/vitest/vitest.mjs', 'run', ...folders], { env });
}

const parts = process.argv.length > 2 ? process.argv.slice(2) : PARTS;
const unknown = parts.find((part) => !PARTS.includes(part));
if (unknown !== undefined) fail(`The tests have no part "${unknown}": choose from ${PARTS.join(', ')}.`);

ensurePackages();
if (parts.includes('core')) testCore();
const scripted = parts.filter((part) => part !== 'core');
if (scripted.length > 0) testJavaScript(scripted);
