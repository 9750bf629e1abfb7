import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { Platform } from './member.ts';

/** Node's platform, for the worker and the wasm that the build wrote to `folder`. */
export function nodePlatform(folder: URL): Platform {
  return {
    cores: availableParallelism(),
    sharesMemory: true,
    compile: async (build) => WebAssembly.compile(await readFile(new URL(`${build}-node.wasm`, folder))),

    spawn(build, onError) {
      const workerData = new URL(`${build}-node.mjs`, folder).href;
      // The caller's own flags, such as --input-type, are not meant for this file.
      const worker = new Worker(new URL('worker.js', folder), { workerData, execArgv: [] });
      worker.on('error', onError);
      // A first listener for messages would take back an `unref`, so one stays for good.
      worker.on('message', () => {});
      return {
        endpoint: nodeEndpoint(worker),
        terminate: () => void worker.terminate(),
        keepAlive: (alive) => (alive ? worker.ref() : worker.unref()),
      };
    },
  };
}
