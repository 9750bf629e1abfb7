import { readdirSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeSource, readSource } from '../../../web/data/own/source.ts';
import { packData } from '../../../web/share/pack.ts';
import { toBytes, toText } from '../../../web/share/packed.ts';
import { decodeLink, encodeLink } from '../../../web/spec/link.ts';
import { resolveSpec } from '../../../web/spec/resolve.ts';
import { library } from '../built.js';
import { fixture, idx, refusal, times, workbook, write } from '../data/support.js';

const { linkWithTable, replay, runFile, train } = library;
const SEEDED = { seed: 20_270_102, numRuns: 150 };
const QUICK = { epochs: 20, refitEpochs: 0 };

const textOf = (packed) => String(gunzipSync(Buffer.from(packed, 'base64url')));

/** The data set before and after packing, or nothing for a file that cannot be trained on. */
async function roundTrip(bytes) {
  const file = { name: 'table', bytes };
  const before = await readSource(file)
    .then((source) => encodeSource(source, resolveSpec()))
    .catch(() => undefined);
  if (!before) return undefined;
  const fields = resolveSpec(before.resolved);
  const { data } = await packData(fields, file);
  const after = encodeSource(await readSource({ name: 'table', bytes: toBytes(data) }), fields);
  const parts = ({ dataset: { values, labels, inputNames, classNames } }) => ({
    values,
    labels,
    inputNames,
    classNames,
  });
  expect(parts(after)).toEqual(parts(before));
  return after;
}

test('bytes are written as base64url', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 20_000, size: 'max' }), (bytes) => {
      expect(toText(bytes)).toBe(Buffer.from(bytes).toString('base64url'));
      expect(Buffer.from(toBytes(toText(bytes))).equals(bytes)).toBe(true);
    }),
    { ...SEEDED, numRuns: 30 },
  );
});

test('every sample file that trains is the same data once it is packed', async () => {
  const names = readdirSync('tests/web/fixtures/inputs').filter((name) => /\.(csv|tsv|txt)$/.test(name));
  const trips = await Promise.all(names.map((name) => roundTrip(fixture(name))));
  expect(trips.filter(Boolean).length).toBeGreaterThan(12);
});

test('so is a table with any words, numbers and gaps', async () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab "\',;\t\n|#=é?-1'), minLength: 1, maxLength: 5 });
  const number = fc.oneof(fc.integer(), fc.double({ min: -1e9, max: 1e9, noNaN: true }), fc.constant(''));
  const cells = (cell) => fc.array(cell, { minLength: 12, maxLength: 12 });
  const categories = fc
    .array(word, { minLength: 2, maxLength: 3 })
    .chain((words) => cells(fc.constantFrom(...words)));
  const columns = fc.array(fc.oneof(cells(number), categories, cells(word)), { minLength: 1, maxLength: 4 });
  let trained = 0;
  await fc.assert(
    fc.asyncProperty(columns, fc.boolean(), async (columns, header) => {
      const rows = times(12, (row) => [...columns.map((cells) => cells[row]), 'xyz'[row % 3]]);
      const names = rows[0].map((_, at) => `name ${at}`);
      if (await roundTrip(workbook([header ? [names, ...rows] : rows]))) trained++;
    }),
    SEEDED,
  );
  expect(trained).toBeGreaterThan(SEEDED.numRuns / 2);
});

test('only what the run reads travels: no left-out column, unlabelled row, title or other sheet', async () => {
  const rows = times(12, (at) => [`Student ${at} Private`, at / 4, 1000 + at * at, 'ab'[at % 2]]);
  const data = workbook([
    [['Confidential marks'], ['name', 'hours', 'salary', 'group'], ...rows, ['Unmarked', 77, 88, '']],
    [['secret sheet']],
  ]);
  const { link } = await train({ data, ignore: 'salary', ...QUICK });
  const expected = [
    ['name', 'hours', 'salary', 'group'],
    ...rows.map(([, hours, , group]) => ['?', hours, '?', group]),
  ];
  for (const packed of [
    decodeLink(await linkWithTable(link, { data })).table,
    JSON.parse(await runFile(link, { data })).data,
  ]) {
    expect(`${textOf(packed)}\n`).toBe(`sep=\t\n${write(expected, '\t')}`);
  }
});

test('a hosted table’s address stays behind when the table travels', async () => {
  const data = fixture('clean.csv');
  const run = decodeLink((await train({ data, ...QUICK })).link);
  run.spec.data = 'https://example.edu/marks.csv?key=secret';
  const link = encodeLink('https://lab.example/', { ...run, pins: [{ ...run, slot: 0 }] });
  for (const shared of [await linkWithTable(link, { data }), await runFile(link, { data })]) {
    expect(shared).not.toMatch(/example\.edu|secret/);
    expect(await replay(shared)).toMatchObject({ spec: { data: 'marks.csv' }, verdict: { kind: 'match' } });
  }
});

test('a link with its table, and a run file, replay with no file, and each gives the other', async () => {
  const data = new File([fixture('semicolons-decimal-commas.csv')], 'trees.csv');
  const { link, fingerprint } = await train({ data, ...QUICK });
  const [long, file] = [await linkWithTable(link, { data }), await runFile(link, { data })];
  for (const run of [long, file]) {
    expect(await replay(run)).toMatchObject({ fingerprint, link, verdict: { kind: 'match' } });
  }
  expect([await linkWithTable(file), await runFile(long)]).toEqual([long, file]);
});

test('what a link cannot hold goes in a run file', async () => {
  const table = Buffer.from(write(times(3000, (at) => [Math.sin(at), 'ab'[at % 2]])));
  const images = idx(
    [12, 2, 2],
    times(48, (at) => at),
  );
  const labels = gzipSync(
    idx(
      [12],
      times(12, (at) => at % 2),
    ),
  );
  for (const [files, reason] of [
    [{ data: table }, /too large for a link.*run file/],
    [{ data: images, labels }, /IDX.*run file/],
  ]) {
    const { link } = await train({ ...files, ...QUICK });
    expect(await refusal(linkWithTable(link, files))).toMatch(reason);
    expect((await replay(await runFile(link, files))).verdict.kind).toBe('match');
  }
});

test.each(['semicolons-decimal-commas.csv', 'no-header-doubled-tabs.txt', 'names-column.csv'])(
  'the same data saved as %s replays and packs a run on the clean file',
  async (name) => {
    const { link } = await train({ data: fixture('clean.csv'), ...QUICK });
    const data = fixture(name);
    expect((await replay(link, { data })).verdict.kind).toBe('match');
    const long = await linkWithTable(link, { data, baseUrl: 'https://example.edu/lab/' });
    expect(long).toMatch(/^https:..example.edu.lab.#/);
    expect((await replay(long)).verdict.kind).toBe('match');
  },
);

test('a column that stayed behind gets a note when it is made an input again', async () => {
  const data = fixture('clean.csv');
  const { link } = await train({ data, ignore: 'height', ...QUICK });
  const packed = toBytes(JSON.parse(await runFile(link, { data })).data);
  const notesWith = async (roles) =>
    (await train({ data: packed, ...roles, ...QUICK })).notes.map(({ message }) => message);
  expect(await notesWith({})).toEqual([]);
  expect(await notesWith({ numbers: 'height' })).toEqual([expect.stringMatching(/no values.*height/)]);
});

test('outside a replay, roles that do not give the data’s hash are refused, not set aside', async () => {
  const data = fixture('clean.csv');
  const { spec } = await train({ data, ...QUICK });
  expect(await refusal(train({ ...spec, data, ignore: [1] }))).toMatch(/different data/);
});

test('other data than the run’s is neither packed nor replayed', async () => {
  const { link } = await train({ data: fixture('clean.csv'), ...QUICK });
  const other = fixture('missing-label.csv');
  expect(await refusal(runFile(link, { data: other }))).toMatch(/different data/);
  const swapped = encodeLink(link, { ...decodeLink(link), table: toText(gzipSync(other)) });
  expect(await refusal(replay(swapped))).toMatch(/different data/);
});

test('a run file that is cut, altered or newer says so', async () => {
  const data = fixture('clean.csv');
  const text = await runFile((await train({ data, ...QUICK })).link, { data });
  const file = JSON.parse(text);
  const edited = (change) => JSON.stringify({ ...file, ...change });
  for (const damaged of [
    text.slice(0, -30),
    text.replace('seed=1', 'seed=2'),
    edited({ data: file.data.slice(0, -40) }),
    edited({ data: '*' }),
    edited({ data: 7 }),
    edited({ link: undefined }),
  ]) {
    expect(await refusal(replay(damaged))).toMatch(/damaged/);
  }
  expect(await refusal(replay(edited({ version: 2 })))).toMatch(/newer Prunelab/);
});
