// Users keep links and run files like these, so the fixtures are only ever added to.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { library } from './built.js';

const read = (name) => readFileSync(`tests/web/fixtures/${name}`, 'utf8');

const stored = [
  ...read('links-v1.txt')
    .trim()
    .split('\n')
    .map((link, at) => [`link ${at + 1}`, link]),
  ['run file', read('trees-run-v1.json')],
];

// A replay is judged `other-numerics` only once that version has gone up.
test.each(stored)(
  'stored %s replays to its bits, unless the numerics version has gone up',
  async (_, run) => {
    expect(['match', 'other-numerics']).toContain((await library.replay(run)).verdict.kind);
  },
);
