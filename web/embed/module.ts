// `import 'prunelab/element'`. An app's bundler moves it away from any site, so each element needs a `src`.

import { define } from './element.ts';

export { type EmbedResult, PruneLab, type PruneLabElement, type PruneLabEventMap } from './element.ts';

define();
