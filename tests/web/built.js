import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

export const DIST = resolve(process.env.PRUNELAB_DIST ?? 'dist');
export const CLI = resolve(DIST, 'node/cli.js');
export const LIBRARY = pathToFileURL(resolve(DIST, 'node/library.js')).href;

/** The built library, as a user imports it. */
export const library = await import(LIBRARY);

/** Runs the built command. */
export function prunelab(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}
