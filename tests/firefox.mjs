import { join } from 'node:path';
import { fail, findProgram, ROOT } from '../wasm/toolchain/shell.mjs';
import { ensureEnvironment } from '../wasm/toolchain/toolchain.mjs';
import { chosenProgram } from './chromium.mjs';

/**
 * A Firefox and its driver, which are installed if need be.
 * @returns {{ binary: string, driver: string, env: Record<string, string> }}
 */
export function ensureFirefox() {
  const binary = chosenProgram('PRUNELAB_FIREFOX');
  if (binary) {
    const driver = findProgram('geckodriver') ?? fail('With PRUNELAB_FIREFOX, geckodriver must be on PATH.');
    return { binary, driver, env: {} };
  }
  if (process.platform !== 'linux') fail('Install Firefox, and put its path in PRUNELAB_FIREFOX.');
  const prefix = ensureEnvironment('firefox', join(ROOT, 'tests/firefox.yml'));
  return {
    binary: join(prefix, 'bin/FirefoxApp/firefox'),
    driver: join(prefix, 'bin/geckodriver'),
    env: { LD_LIBRARY_PATH: join(prefix, 'lib'), FONTCONFIG_PATH: join(prefix, 'etc/fonts') },
  };
}
