// Takes the place of web/engine/builds.ts in the library for browsers.

import type { Builds } from '../../engine/builds.ts';
import { toBytes } from '../../share/packed.ts';

/** The threaded build's worker as one classic script, which the bundle puts in. */
declare const THREADS_SCRIPT: string;

const WASM = {
  plain: () => import('#wasm/plain-web.wasm?url'),
  threads: () => import('#wasm/threads-web.wasm?url'),
};

/** It is never revoked, as each thread loads the script again. */
let script: string | undefined;

export const builds: Builds = {
  async open(build) {
    // A library's assets become data: URLs, which a content security policy may forbid to fetch.
    return new Response(toBytes((await WASM[build]()).default.replace(/^[^,]*,/, '')));
  },

  spawnThreaded() {
    script ??= URL.createObjectURL(new Blob([THREADS_SCRIPT], { type: 'text/javascript' }));
    return new Worker(script);
  },
};
