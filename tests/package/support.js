import { execFile, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { findProgram } from '../../wasm/toolchain/shell.mjs';

/** Gives a function that makes a new folder with these files in it. All go when the test file ends. */
export function useFolders() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'prunelab-')));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return (files = {}) => {
    const folder = mkdtempSync(join(root, 'folder-'));
    for (const [path, contents] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), contents);
    }
    return folder;
  };
}

/** What `npm test` and Vitest tell their scripts about this checkout, and a user's shell would not hold. */
const OF_THIS_RUN = /^(npm_(package_|lifecycle_|command|config_local_prefix)|INIT_CWD|NODE_ENV|VITEST|GIT_)/;

export const USER_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !OF_THIS_RUN.test(name))),
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
  npm_config_prefer_offline: 'true',
};

/** An environment whose PATH is `folder`, with Node, npm and a shell in it: no compiler, and no conda. */
export function bareEnv(folder) {
  symlinkSync(process.execPath, join(folder, 'node'));
  for (const name of ['npm', 'npx', 'sh']) symlinkSync(findProgram(name), join(folder, name));
  const { MAMBA_EXE, CONDA_EXE, ...env } = USER_ENV;
  return { ...env, PATH: folder, PRUNELAB_CACHE: folder };
}

/** Gives a function that runs a program in `cwd` for its output, and rejects unless it exits with 0. */
export function shellIn(cwd, env = USER_ENV) {
  return async (program, ...args) => {
    try {
      return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 28 })).stdout;
    } catch (error) {
      throw new Error(`${error.message}${error.stdout}`);
    }
  };
}

/** Starts a command that serves, and gives the address that it prints. `stop` ends it with all its children. */
export function startServer([program, ...args], options) {
  const child = spawn(program, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('exit', (code) => reject(new Error(`The server ended with ${code}.`)));
    child.stdout.once('data', (line) => {
      resolve({ url: /http:\S+/.exec(line)?.[0], stop: () => process.kill(-child.pid) });
    });
  });
}

export const EMPTY_PROJECT = { 'package.json': '{ "private": true, "type": "module" }' };

export const TRAIN_IRIS = [
  '--input-type=module',
  '--eval',
  "import { train } from 'prunelab'; console.log(JSON.stringify(await train({ data: 'iris' })));",
];
