// The command's `#platform`. It has nothing else to do while it trains, so it hosts the core on its own thread:
// a worker takes longer to start than iris takes to train.

import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { MessageChannel } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import type { CreateModule } from '../engine/core.ts';
import { Engine } from '../engine/engine.ts';
import { Host } from '../engine/host.ts';
import type { Build, WorkerHandle } from '../engine/member.ts';
import { nodePlatform } from '../engine/node.ts';
import type { LibraryPlatform } from '../library/platform.ts';
import { NODE_FOLDER } from '../library/platforms/folders.ts';
import { platform as library } from '../library/platforms/node.ts';

const folder = pathToFileURL(`${NODE_FOLDER}/`);
const node = nodePlatform(folder);

/**
 * About how many bytes of a function's code run before V8 optimizes it. At V8's own 1.8 million, a short run
 * spends more on optimizing than it gets back.
 */
const TIERING_BUDGET = 32_000_000;

/** Each build is hosted here once. A second core would take turns with the first, and threads cannot be ended. */
const hosted = new Set<Build>();

function hostHere(build: Build): WorkerHandle {
  hosted.add(build);
  const create: CreateModule = async (options) =>
    (await import(/* @vite-ignore */ new URL(`${build}-node.mjs`, folder).href)).default(options);
  const { port1: outer, port2: inner } = new MessageChannel();
  expose(new Host(create), nodeEndpoint(inner));
  inner.unref();
  // A first listener for messages would take back an `unref`, so one stays for good.
  outer.on('message', () => {});
  return {
    endpoint: nodeEndpoint(outer),
    terminate: () => outer.close(),
    keepAlive: (alive) => (alive ? outer.ref() : outer.unref()),
  };
}

export const platform: LibraryPlatform = {
  ...library,
  engine: new Engine({
    ...node,
    compile(build) {
      // Not for threads: once a flag has changed, each new thread compiles Node's own code afresh.
      if (build === 'plain') setFlagsFromString(`--wasm-tiering-budget=${TIERING_BUDGET}`);
      return node.compile(build);
    },
    spawn: (build, onError) => (hosted.has(build) ? node.spawn(build, onError) : hostHere(build)),
  }),
};
