import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { decodeLink, NUMERICS_VERSION } from '../../web/spec/link.ts';
import { library } from './built.js';

// Users keep links like these, so the file is only ever added to.
const links = readFileSync('tests/web/fixtures/links-v1.txt', 'utf8').trim().split('\n');

test.each([...links.entries()])(
  'stored link %i replays to its bits, unless the numerics version has gone up',
  async (_, link) => {
    const allowed =
      decodeLink(link).outcome.numerics === NUMERICS_VERSION ? ['match'] : ['match', 'other-numerics'];
    expect(allowed).toContain((await library.replay(link)).verdict.kind);
  },
);
