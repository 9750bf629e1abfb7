// Takes the place of web/engine/builds.ts in the single file, which holds the plain build alone.

import type { Builds } from '../../engine/builds.ts';
import { heldFiles, unpack } from './contents.ts';

export const builds: Builds = {
  open: async () => unpack(heldFiles().get('plain-web.wasm') as Element),
};
