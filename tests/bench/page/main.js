// What the Node side of the benchmark can ask of this page.

import { encodeFragment } from '../../../web/spec/link.ts';
import { resolveSpec } from '../../../web/spec/resolve.ts';
import { builtIn } from './datasets.js';
import { Trainer } from './prunelab.js';

const SECTIONS = import.meta.glob('./sections/*.js');

let trainer;

globalThis.bench = {
  async open(name, effort) {
    const section = await SECTIONS[`./sections/${name}.js`]();
    return section[name](effort);
  },

  fragmentFor: (choices) => encodeFragment({ spec: resolveSpec(choices) }),

  async train(choices) {
    trainer ??= new Trainer();
    const { fingerprint, seconds } = await trainer.train(choices, await builtIn(choices.data));
    return { fingerprint, seconds };
  },
};
