import plainUrl from '#wasm/plain-web.wasm?url';
import threadsUrl from '#wasm/threads-web.wasm?url';
import type { Build } from './member.ts';

/** Where a page gets the compiled core. */
export interface Builds {
  open(build: Build): Promise<Response>;
  /** Missing where there is no threaded build. */
  spawnThreaded?(): Worker;
}

export const builds: Builds = {
  open: (build) => fetch(build === 'threads' ? threadsUrl : plainUrl),
  spawnThreaded: () => new Worker(new URL('./workers/threads.ts', import.meta.url), { type: 'module' }),
};
