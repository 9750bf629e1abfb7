import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { fail, findProgram, ROOT, run } from './shell.mjs';

const ENVIRONMENT = join(ROOT, 'wasm/toolchain/environment.yml');

const CACHE =
  process.env.PRUNELAB_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'prunelab');

/**
 * Installs the packages that an environment file pins, if need be, outside the checkout. Returns their folder.
 * @param {string} name
 * @param {string} file
 */
export function ensureEnvironment(name, file) {
  const pins = createHash('sha256').update(readFileSync(file)).digest('hex').slice(0, 12);
  const prefix = join(CACHE, `${name}-${pins}`);
  const marker = join(prefix, '.complete');
  if (existsSync(marker)) return prefix;
  const client =
    findProgram('micromamba', 'mamba', 'conda') ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!client) {
    fail(
      `Prunelab needs micromamba, mamba or conda to get its ${name}: see https://conda-forge.org/download.`,
    );
  }
  console.error(`Installing Prunelab's ${name} in ${prefix}. This happens once.`);
  rmSync(prefix, { recursive: true, force: true });
  const env = { ...process.env, CONDA_ALWAYS_YES: 'true', MAMBA_ALWAYS_YES: 'true' };
  run(client, ['env', 'create', '--quiet', '--prefix', prefix, '--file', file], { env, quiet: true });
  writeFileSync(marker, '');
  return prefix;
}

/**
 * The Binaryen that comes with conda-forge's Emscripten is too old for it, and fails at -O3. npm's is new
 * enough but lacks a tool, so this folder links npm's tools over the others.
 * @param {string} prefix
 */
function linkBinaryen(prefix) {
  const root = join(ROOT, 'build', `binaryen-${basename(prefix)}`);
  if (existsSync(join(root, 'bin/wasm-opt'))) return root;
  const newer = join(ROOT, 'node_modules/binaryen/bin');
  rmSync(root, { recursive: true, force: true });
  mkdirSync(join(root, 'bin'), { recursive: true });
  for (const tool of readdirSync(join(prefix, 'bin')).filter((name) => name.startsWith('wasm'))) {
    const folder = existsSync(join(newer, tool)) ? newer : join(prefix, 'bin');
    symlinkSync(join(folder, tool), join(root, 'bin', tool));
  }
  return root;
}

/** Installs the pinned toolchain if need be, and says how to call it. */
export function ensureToolchain() {
  if (process.platform === 'win32') fail('Build Prunelab in WSL: run `wsl --install`, and clone it there.');
  const prefix = ensureEnvironment('toolchain', ENVIRONMENT);
  // Another Emscripten's settings must not reach this one.
  const inherited = Object.entries(process.env).filter(([name]) => !/^EM(_|SDK|CC_)/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    PATH: `${join(prefix, 'bin')}${delimiter}${process.env.PATH}`,
    CMAKE_PREFIX_PATH: prefix,
    EM_BINARYEN_ROOT: linkBinaryen(prefix),
  };
  return { prefix, env };
}

/**
 * Configures a folder under build/, afresh if another toolchain or other options made it.
 * @param {ReturnType<typeof ensureToolchain>} toolchain
 * @param {string} folder
 * @param {[string, ...string[]]} command
 */
export function configure({ prefix, env }, folder, [program, ...options]) {
  const stamp = join(ROOT, folder, '.configured');
  const wanted = JSON.stringify([ROOT, prefix, program, options]);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;
  rmSync(join(ROOT, folder), { recursive: true, force: true });
  run(program, [...options, '-G', 'Ninja', '-S', '.', '-B', folder], { env, quiet: true });
  writeFileSync(stamp, wanted);
}
