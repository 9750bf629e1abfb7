import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fail, findProgram, ROOT } from '../wasm/toolchain/shell.mjs';

const onPath = () => findProgram('chromium', 'chromium-browser', 'google-chrome');

/**
 * @param {string} program
 * @param {string[]} args
 */
function succeeds(program, ...args) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(program, args, { env, stdio: 'ignore' }).status === 0;
}

function fromDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return undefined;
  console.error('Installing Chromium with apt-get.');
  // One unreachable source fails the update, though the others may have the package.
  succeeds('apt-get', 'update');
  return succeeds('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium')
    ? onPath()
    : undefined;
}

function fromPlaywright() {
  const path = createRequire(import.meta.url)('playwright-core').chromium.executablePath();
  if (!existsSync(path)) {
    console.error("Installing Chromium with Playwright's installer.");
    const installer = join(ROOT, 'node_modules/playwright-core/cli.js');
    succeeds(process.execPath, installer, 'install', '--no-shell', 'chromium');
  }
  return existsSync(path) ? path : undefined;
}

/**
 * The program that an environment variable names, if it is set.
 * @param {string} setting
 */
export function chosenProgram(setting) {
  const chosen = process.env[setting];
  if (!chosen) return undefined;
  if (existsSync(chosen)) return chosen;
  return findProgram(chosen) ?? fail(`${setting} is ${chosen}, but there is no such program.`);
}

/**
 * The path of a Chromium, which is installed if need be. The npm packages must be there already.
 * @returns {string}
 */
export function ensureChromium() {
  return (
    chosenProgram('PRUNELAB_CHROMIUM') ??
    onPath() ??
    fromDebian() ??
    fromPlaywright() ??
    fail('The browser tests need Chromium: install it or Chrome, and put its path in PRUNELAB_CHROMIUM.')
  );
}
