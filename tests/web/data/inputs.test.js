import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBundledTable } from '../../../web/data/bundled.ts';
import { summarize } from '../../../web/data/dataset.ts';
import { describeTable, encodeTable } from '../../../web/data/table/index.ts';
import { fixture, load, read, refusal, times, write } from './support.js';

const CAUSES = {
  'one-class.csv': /target tree has only one value/,
  'header-only.csv': /no data rows/,
  'extra-cell.csv': /Line 14 has 4 cells where 3 were expected/,
  'typo-in-number.csv': /Line 8, column height: "4.o2" is not a number/,
};

describe('tables as people save them', () => {
  const expected = Object.entries(JSON.parse(fixture('expected.json')));

  test.each(expected.filter(([, { error }]) => !error))(
    '%s is read',
    async (name, { target, sameAs, ...figures }) => {
      const table = await read(fixture(name));
      const dataset = encodeTable(table, { target });
      expect(summarize(dataset)).toEqual(figures);
      expect(describeTable(table, { target }).data).toEqual(figures);
      expect(encodeTable(table, dataset.roles).hash).toBe(dataset.hash);
      if (sameAs) expect(dataset.hash).toBe((await load(fixture(sameAs))).hash);
    },
  );

  test.each(expected.filter(([, { error }]) => error))('%s is refused with its cause', async (name) => {
    expect(await refusal(load(fixture(name)))).toMatch(CAUSES[name]);
  });

  test('values and labels are those of the file', async () => {
    const { values, labels, classNames } = await load(fixture('clean.csv'));
    expect(values.slice(0, 4)).toEqual(Float32Array.of(2.47, 42.1, 5.79, 58.1));
    expect(Array.from(labels.slice(0, 3), (label) => classNames[label])).toEqual(['oak', 'elm', 'ash']);
  });

  test('markup in names stays text', async () => {
    const { inputNames, classNames } = await load(fixture('markup-in-names.csv'));
    expect(inputNames).toEqual(['<b>height</b>', '__proto__']);
    expect(classNames).toEqual(['<img src=x>', '=1+1', 'ash']);
  });
});

describe('the habits of UCI files, which have no header', () => {
  const size = (at) => (1.5 + at / 8).toFixed(3);
  const figures = { rows: 30, columns: 2, inputs: 2, classes: 3, missing: 0 };

  test.each([
    ['a name first', write(times(30, (at) => [`beast${at}`, at % 2, 2 * (at % 4), 1 + (at % 3)]))],
    ['the class first', write(times(30, (at) => [1 + (at % 3), `.${at + 10}`, 500 + 7 * at])), '1'],
    [
      'an id, then the class',
      write(times(30, (at) => [842_000 + 917 * at, 'MBC'[at % 3], size(at), 0])),
      '2',
    ],
    [
      'some doubled tabs',
      write(
        times(30, (at) => [size(at), at % 9 ? 5 : '\t5', 1 + (at % 3)]),
        '\t',
      ),
    ],
    ['empty lines last', `${write(times(30, (at) => [size(at), 1, `Iris-${Math.floor(at / 10)}`]))}\n\n`],
  ])('%s', async (_, text, target = undefined) => {
    expect(summarize(await load(text, { target }))).toEqual(figures);
  });
});

test.each([
  ['iris', '7723ed825d158933'],
  ['zoo', '821d6e0e531fd606'],
  ['seeds', '7d42066252503911'],
  ['ionosphere', 'a2757c6683f8d4c0'],
  ['wine', 'd7564e0b45586ef7'],
  ['breast-cancer', 'fdfb021c14b9a452'],
  ['digits', '88e30f99ad4d73f1'],
])('%s has the hash that stored links hold', (name, hash) => {
  const text = readFileSync(new URL(`../../../public/data/${name}.csv`, import.meta.url), 'utf8');
  expect(readBundledTable(text).hash).toBe(hash);
});
