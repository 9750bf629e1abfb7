// The site's prune-lab.js, which loads as a classic script or as a module.

import { define, PruneLab } from './element.ts';

// A module has no current script, and `import.meta` is a syntax error in a classic one. A stack names the file.
const own =
  (document.currentScript as HTMLScriptElement | null)?.src ||
  new Error().stack?.match(/(?:https?|file):\/\/\S+?(?=:\d+:\d+\)?$)/m)?.[0];

PruneLab.site = own && new URL(own.startsWith('file:') ? 'index.html' : '.', own).href;
define();
