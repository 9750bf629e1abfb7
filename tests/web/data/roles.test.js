import { describe, expect, test } from 'vitest';
import { summarize } from '../../../web/data/dataset.ts';
import { describeTable, encodeRows, encodeTable, toCsv } from '../../../web/data/table/index.ts';
import { fixture, load, read, refusal, times, write } from './support.js';

/** Forty rows: `make` gives the first cell, and a size and a kind follow. */
const tableWith = (name, make) =>
  write([[name, 'size', 'kind'], ...times(40, (at) => [make(at), at / 4, 'ab'[at % 2]])]);

describe('guesses', () => {
  test.each([
    ['n', (at) => at + 1, 'row numbers'],
    ['PatientID', (at) => 500 + 3 * at, 'ids'],
    ['seen', (at) => `2024-01-${10 + (at % 4)}T08:00`, 'dates or times'],
    [
      'ticket',
      (at) => (at % 4 ? 9000 + at : `PC ${at}`).toString().concat(at % 3 ? '' : 'x'),
      'names or free text',
    ],
    ['unused', () => '', 'no values'],
    ['income', (at) => 120_000 + 997 * at, undefined],
    ['paid', (at) => 3 * at, undefined],
    ['children', (at) => ['0', '1', '2', '3+'][at % 4], undefined],
  ])('the column %s', async (name, make, reason) => {
    const description = describeTable(await read(tableWith(name, make)));
    expect(description.error).toBeUndefined();
    expect(description.columns[0].reason).toBe(reason);
  });

  test('a column that is named like a class is the target', async () => {
    expect((await load(tableWith('Label', (at) => at % 3))).classNames).toEqual(['0', '1', '2']);
  });

  test('a slip among zeros and ones is reported', async () => {
    expect(await refusal(load(tableWith('flag', (at) => (at === 5 ? 'o' : at % 2))))).toMatch(/Line 7/);
  });

  test('"None" is a gap among numbers and a category among words', async () => {
    expect((await load(tableWith('dose', (at) => (at % 4 ? at : 'None')))).missing).toBe(10);
    expect((await load(tableWith('pool', (at) => (at % 4 ? 'Big' : 'None')))).missing).toBe(0);
  });

  test('a continuous target makes a regression', async () => {
    const { labels, classNames, values } = await load(
      write([['x', 'y'], ...times(8, (at) => [at + 1, at / 2])]),
    );
    expect(classNames).toEqual([]);
    expect(labels).toEqual(Float32Array.of(0, 0.5, 1, 1.5, 2, 2.5, 3, 3.5));
    expect(values).toEqual(Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8));
  });

  test('a missing category is missing in each of its inputs', async () => {
    const dataset = await load('soil,kind\nsand,a\n?,b\nclay,a\nclay,b\n');
    expect(dataset.inputNames).toEqual(['soil=clay', 'soil=sand']);
    expect([...dataset.values]).toEqual([0, 1, Number.NaN, Number.NaN, 1, 0, 1, 0]);
    expect(dataset.missing).toBe(1);
  });
});

describe('roles', () => {
  test('set types, bring columns back and leave others out', async () => {
    const numbered = fixture('row-numbers.csv');
    expect((await load(numbered, { numbers: ['1'], ignore: ['Weight'] })).inputNames).toEqual([
      'column 1',
      'height',
    ]);
    expect(summarize(await load(fixture('names-column.csv'), { categories: ['plot'] })).inputs).toBe(32);
    const grades = tableWith('grade', (at) => at % 3);
    expect((await load(grades, { target: 'grade', numbers: ['grade'] })).labels).toBeInstanceOf(Float32Array);
  });

  test('can overrule the header', async () => {
    expect((await load(fixture('no-header-doubled-tabs.txt'), { header: true })).labels).toHaveLength(29);
  });

  test('guess nothing once resolved', async () => {
    const { inputNames } = await load(fixture('row-numbers.csv'), {
      target: '4',
      categories: ['4'],
      guess: false,
    });
    expect(inputNames).toHaveLength(3);
  });

  test('tell a name from a number', async () => {
    const file = write([[0, 1, 2], ...times(9, (at) => [at / 2, at % 2, at % 3])]);
    expect(await refusal(load(file, { target: '2' }))).toMatch(/one of #3, #2/);
    const dataset = await load(file, { target: '#2' });
    expect(dataset.encoding.target.name).toBe('1');
    expect((await load(file, dataset.roles)).hash).toBe(dataset.hash);
  });

  test.each([
    [{ target: 'age' }, /no column "age".*height, weight, tree/],
    [{ target: 'tree', ignore: ['3'] }, /both target and ignore/],
    [{ ignore: ['1-2'] }, /No column is left/],
    [{ numbers: ['tree'] }, /Line 2, column tree: "oak" is not a number/],
  ])('%j is refused, and the preview says why', async (roles, cause) => {
    expect(await refusal(load(fixture('clean.csv'), roles))).toMatch(cause);
    const description = describeTable(await read(fixture('clean.csv')), roles);
    expect(description.error.message).toMatch(cause);
    expect(description.columns).toHaveLength(3);
  });

  test('the preview has the first rows and each column', async () => {
    const description = describeTable(await read('id,x,kind\n7,1.5,a\n8,,A\n9,1.50,b\n'));
    expect(structuredClone(description).firstRows[1]).toEqual(['8', '', 'A']);
    expect(description.columns).toEqual([
      { number: 1, name: 'id', role: 'left out', reason: 'ids', type: 'number', missing: 0, distinct: 3 },
      { number: 2, name: 'x', role: 'input', type: 'number', missing: 1, distinct: 1 },
      { number: 3, name: 'kind', role: 'target', type: 'category', missing: 0, distinct: 2 },
    ]);
  });
});

describe('float32', () => {
  test.each([
    ['timestamps', (at) => 1_700_000_000 + at],
    ['huge values', (at) => `${at + 1}e300`],
    ['tiny values', (at) => `${at + 1}e-300`],
  ])('keeps %s apart', async (_, make) => {
    const { values, encoding, notes } = await load(tableWith('t', make));
    const { offset, unit } = encoding.columns[0];
    const stored = times(40, (at) => values[2 * at]);
    expect(new Set(stored).size).toBe(40);
    expect((stored[39] * unit + offset) / Number(make(39))).toBeCloseTo(1, 6);
    expect(notes.join()).toMatch(/Rescaled/);
  });

  test('refuses a value that would flatten the rest', async () => {
    expect(await refusal(load(tableWith('t', (at) => (at === 3 ? 1e300 : at))))).toMatch(/Line 5, column t/);
  });
});

describe('new rows', async () => {
  const trained = encodeTable(await read(fixture('category-input.csv')));
  const encoding = JSON.parse(JSON.stringify(trained.encoding));
  const encode = async (file, options) => encodeRows(encoding, await read(file), options);

  test.each([
    ['by name', 'Weight;note;soil;height\n40;x;SAND;2,5\n'],
    ['by position', 'sand,2.5,40,oak\n'],
    ['by position, with no target', 'sand,2.5,40\n'],
  ])('are matched %s', async (_, file) => {
    expect([...(await encode(file))]).toEqual([0, 0, 1, 2.5, 40]);
  });

  test('have an unseen category reported', async () => {
    const notes = [];
    const values = await encode('soil,height,weight\npeat,2,40\n', { onNote: (note) => notes.push(note) });
    expect([...values]).toEqual([Number.NaN, Number.NaN, Number.NaN, 2, 40]);
    expect(notes.join()).toMatch(/"peat" on line 2/);
  });

  test.each([
    ['soil,height\nsand,2\n', /no column "weight"/],
    ['2,40\n', /has 2 columns/],
    ['soil,height,weight\nsand,tall,40\n', /Line 2, column height/],
    ['soil,height,weight\nsand,1e300,40\n', /too large/],
  ])('%j is refused', async (file, cause) => {
    expect(await refusal(encode(file))).toMatch(cause);
  });
});

test('exported CSV has no live formula, and its numbers stay numbers', () => {
  expect(
    toCsv([
      ['=1+1', '@a', ' +b', '-c', 'x;=1', 'say "hi"'],
      [-1.5, '-1', 1e-7, Number.NaN, null, '<b>'],
    ]),
  ).toBe(`'=1+1,'@a,' +b,'-c,"x;=1","say ""hi"""\n-1.5,-1,1e-7,,,<b>\n`);
});
