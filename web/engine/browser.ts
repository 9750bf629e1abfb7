import plainUrl from '#wasm/plain-web.wasm?url';
import threadsUrl from '#wasm/threads-web.wasm?url';
import { Engine } from './engine.ts';
import type { Platform } from './member.ts';
// A sandboxed frame refuses a worker by URL and a module worker, but runs a classic one from a blob.
import PlainWorker from './workers/plain.ts?worker&inline';

const browser: Platform = {
  cores: navigator.hardwareConcurrency || 1,
  sharesMemory: globalThis.crossOriginIsolated === true,

  async compile(build) {
    const response = await fetch(build === 'threads' ? threadsUrl : plainUrl);
    if (!response.ok) throw new Error(`The training engine could not be loaded: status ${response.status}.`);
    // Not compileStreaming, which fails on a host that does not know the type of a .wasm file.
    return WebAssembly.compile(await response.arrayBuffer());
  },

  spawn(build, onError) {
    const worker =
      build === 'threads'
        ? new Worker(new URL('./workers/threads.ts', import.meta.url), { type: 'module' })
        : new PlainWorker();
    worker.addEventListener('error', (event) =>
      onError(new Error(event.message || 'A worker could not start.')),
    );
    return { endpoint: worker, terminate: () => worker.terminate() };
  },
};

export function createBrowserEngine(): Engine {
  const DEFAULT_FOLDS = 5;
  const engine = new Engine(browser);
  engine.warmUp(DEFAULT_FOLDS);
  return engine;
}
