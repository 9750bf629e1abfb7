import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, run } from './toolchain/shell.mjs';
import { configure, ensureToolchain } from './toolchain/toolchain.mjs';

/** Compiles the core to build/wasm/out. */
export function buildWasm() {
  const toolchain = ensureToolchain();
  configure(toolchain, 'build/wasm', ['emcmake', 'cmake']);
  if (!existsSync(join(ROOT, 'build/wasm/out/threads-node.wasm'))) {
    console.error('Compiling the core to WebAssembly. The first time takes a few minutes.');
  }
  run('cmake', ['--build', 'build/wasm'], { env: toolchain.env, quiet: true });
}
