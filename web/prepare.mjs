// npm's `prepare`. It builds when this folder is being installed for use elsewhere, as from a git URL. npm also
// runs it for `npm install`, `npm ci` and `npx prunelab` in a checkout, which should not take minutes or need
// a toolchain, and for `npm pack`, for which `prepack` has built already.

import { realpathSync } from 'node:fs';
import { ROOT } from '../wasm/toolchain/shell.mjs';

const { npm_command: command, npm_config_local_prefix: project, npm_config_global: global } = process.env;

const inCheckout = project !== undefined && realpathSync(project) === realpathSync(ROOT);
const packing = command === 'pack' || command === 'publish';

if (!packing && (!inCheckout || global === 'true' || command === 'link')) await import('./build.mjs');
