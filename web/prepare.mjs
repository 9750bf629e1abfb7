// npm's `prepare`. It builds when this folder is being installed for use elsewhere, as from a git URL. npm also
// runs it for `npm install`, `npm ci` and `npx prunelab` in a checkout, which should not take minutes or need
// a toolchain; for `npm pack`, for which `prepack` has built; and in an unpacked tarball, which has no source.

import { existsSync, realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project, npm_config_global: global } = process.env;

const inCheckout = project !== undefined && realpathSync(project) === realpathSync('.');
const forElsewhere = !inCheckout || global === 'true' || command === 'link';
const packing = command === 'pack' || command === 'publish';

if (forElsewhere && !packing && existsSync('web/build.mjs')) await import('./build.mjs');
