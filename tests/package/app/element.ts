// Compiled against the installed package, as a user's code is.

import 'prunelab/element';

const lab = document.createElement('prune-lab');
lab.addEventListener('done', ({ detail }) => detail.testAccuracy.toFixed(2));
await lab.set({ penalty: 'lasso' });
// @ts-expect-error There is no such penalty.
await lab.set({ penalty: 'ridge' });
