import * as prunelab from 'prunelab';

window.prunelab = prunelab;
