import { builds } from './builds.ts';
import { Engine } from './engine.ts';
import type { Platform } from './member.ts';
// A sandboxed frame refuses a worker by URL and a module worker, but runs a classic one from a blob.
import PlainWorker from './workers/plain.ts?worker&inline';

const NO_WASM =
  'This browser has WebAssembly turned off, and Prunelab trains with it. Allow it for this site, or use another browser.';
const NO_SIMD =
  'This browser lacks WebAssembly SIMD, which Prunelab trains with. Use a current Chrome, Edge, Firefox or Safari.';
const WASM_FORBIDDEN =
  "This site does not let Prunelab train: its content security policy needs 'wasm-unsafe-eval' in script-src.";
const NO_WORKER =
  'A worker could not start. If this site has a content security policy, it needs blob: in worker-src.';

/** A module with one function, of the type () → v128, that returns i8x16.splat(0). */
const SIMD_PROBE =
  '\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\x0a\x08\x01\x06\0\x41\0\xfd\x0f\x0b';

const hasSimd = () => WebAssembly.validate(Uint8Array.from(SIMD_PROBE, (byte) => byte.charCodeAt(0)));

export const browser: Platform = {
  cores: navigator.hardwareConcurrency || 1,
  sharesMemory: globalThis.crossOriginIsolated === true && builds.spawnThreaded !== undefined,

  async compile(build) {
    if (typeof WebAssembly === 'undefined') throw new Error(NO_WASM);
    if (!hasSimd()) throw new Error(NO_SIMD);
    const response = await builds.open(build);
    if (!response.ok) throw new Error(`The training engine could not be loaded: status ${response.status}.`);
    // Not compileStreaming, which fails on a host that does not know the type of a .wasm file.
    const bytes = await response.arrayBuffer();
    return WebAssembly.compile(bytes).catch((error) => {
      // A policy forbids compiling, and not validating.
      throw WebAssembly.validate(bytes) ? new Error(WASM_FORBIDDEN) : error;
    });
  },

  spawn(build, onError) {
    const worker = (build === 'threads' && builds.spawnThreaded?.()) || new PlainWorker();
    worker.addEventListener('error', (event) => onError(new Error(event.message || NO_WORKER)));
    return { endpoint: worker, terminate: () => worker.terminate() };
  },
};

export function createBrowserEngine(): Engine {
  const DEFAULT_FOLDS = 5;
  const engine = new Engine(browser);
  engine.warmUp(DEFAULT_FOLDS);
  return engine;
}
