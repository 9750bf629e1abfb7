import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, run } from './shell.mjs';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/**
 * Installs the npm packages of a folder, unless those in its lock file are there already.
 * @param {string} [folder]
 */
export function ensurePackages(folder = ROOT) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(
      `Prunelab needs Node 20.19 or newer, and this is ${process.version}: get it from https://nodejs.org.`,
    );
  }
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const locked = readJson(join(folder, 'package-lock.json')).packages;
  const current = Object.entries(locked).every(([path, { version, optional }]) => {
    const manifest = join(folder, path, 'package.json');
    return optional || path === '' || (existsSync(manifest) && readJson(manifest).version === version);
  });
  // As a script of `npm install --global` or `npm pack --dry-run`, this inherits those settings.
  const local = ['--global=false', '--dry-run=false', '--prefix', folder];
  if (!current) run('npm', ['ci', '--include=dev', '--ignore-scripts', ...local]);
}
