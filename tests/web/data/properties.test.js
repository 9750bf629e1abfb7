import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { summarize } from '../../../web/data/dataset.ts';
import { describeTable, encodeRows, encodeTable, readIdx } from '../../../web/data/table/index.ts';
import { readNumber } from '../../../web/data/table/numbers.ts';
import { fixture, idx, load, read, times, workbook, write } from './support.js';

const check = (property, numRuns = 400) => fc.assert(property, { seed: 20, numRuns });

const LABELS = ['ash', 'elm, red', 'oak "old"', 'pine;fir', 'two\nlines', 'ясень'];

/** The first two rows are full and differ in label, so that every table can be trained on. */
const tables = fc.integer({ min: 1, max: 6 }).chain((width) => {
  const number = fc.integer({ min: -99_999, max: 99_999 }).map((hundredths) => (2 * hundredths + 1) / 100);
  const row = (cell, label) => fc.tuple(...times(width, () => cell), label);
  const rest = row(fc.option(number, { freq: 12 }), fc.constantFrom(...LABELS.slice(0, 2 + (width % 5))));
  return fc
    .tuple(
      row(number, fc.constant(LABELS[0])),
      row(number, fc.constant(LABELS[1])),
      fc.array(rest, { minLength: 2, maxLength: 25 }),
    )
    .map(([first, second, others]) => [first, second, ...others, first, second]);
});

const dialects = fc.record({
  delimiter: fc.constantFrom(',', ';', '\t', '|', ' ', '   ', 'xlsx'),
  mark: fc.constantFrom('.', ','),
  end: fc.constantFrom('\n', '\r\n', '\r', '\n\n'),
  gap: fc.constantFrom('', '?', 'NA'),
  header: fc.boolean(),
  title: fc.boolean(),
  quoteAll: fc.boolean(),
  byteOrderMark: fc.boolean(),
  gzip: fc.boolean(),
});

function save(rows, { delimiter, mark, end, gap, header, title, quoteAll, byteOrderMark }) {
  const all = [
    ...(title ? [['Survey']] : []),
    ...(header ? [rows[0].map((_, at) => `c${at}`)] : []),
    ...rows,
  ];
  if (delimiter === 'xlsx') return workbook([all.map((row) => row.map((cell) => cell ?? gap))]);
  const writeCell = (cell) => {
    if (cell === null) return gap || (delimiter[0] === ' ' ? '?' : '');
    const text = typeof cell === 'number' ? String(cell).replace('.', mark) : cell;
    const needsQuotes = quoteAll || /["\n]/.test(text) || text.includes(delimiter[0]);
    return needsQuotes ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return Buffer.from(
    (byteOrderMark ? '\ufeff' : '') +
      write(
        all.map((row) => row.map(writeCell)),
        delimiter,
        end,
      ),
  );
}

test('a table in any dialect reads back equal', () =>
  check(
    fc.asyncProperty(tables, dialects, async (rows, dialect) => {
      // "1,5 ash" could as well be 1 and "5 ash".
      fc.pre(!(dialect.delimiter === ' ' && dialect.mark === ',' && rows[0].length === 2));
      const file = save(rows, dialect);
      const { values, labels, classNames } = await load(dialect.gzip ? gzipSync(file) : file);
      expect(values).toEqual(
        Float32Array.from(
          rows.flatMap((row) => row.slice(0, -1)),
          (cell) => cell ?? Number.NaN,
        ),
      );
      expect(Array.from(labels, (label) => classNames[label])).toEqual(rows.map((row) => row.at(-1)));
    }),
  ));

test('a number reads as the platform reads it', () => {
  const doubles = fc.double({ noNaN: true, noDefaultInfinity: true }).map(String);
  const texts = fc.oneof(doubles, fc.stringMatching(/^[-+]?\d{1,10}\.\d{0,10}$/));
  check(
    fc.property(texts, (text) => readNumber(text, 'point') === Number(text)),
    3000,
  );
});

const inserts = fc.oneof(
  fc
    .constantFrom('', '"', ',', ';', '\t', '\n', '\r', '\0', '1e308', '-', 'none')
    .map((text) => Buffer.from(text)),
  fc.uint8Array({ maxLength: 4 }),
);

/** Overwrites, cuts and inserts at a few places. */
const damaged = (...files) =>
  fc
    .tuple(
      fc.constantFrom(...files),
      fc.array(fc.tuple(fc.nat(), fc.constantFrom(-1, -1, 0, 3, 1e6), inserts), {
        minLength: 1,
        maxLength: 4,
      }),
    )
    .map(([file, edits]) =>
      edits.reduce((bytes, [place, cut, insert]) => {
        const at = place % (bytes.length + 1);
        return Buffer.concat([
          bytes.subarray(0, at),
          insert,
          bytes.subarray(at + (cut < 0 ? insert.length : cut)),
        ]);
      }, file),
    );

async function resultOrClearError(attempt) {
  try {
    await attempt();
  } catch (error) {
    if (error.name !== 'InputError') throw error;
    expect(error.message).toMatch(/^\P{Cc}{10,400}$/u);
  }
}

test('a damaged table gives a sound data set or a clear error', () => {
  const names = [
    'category-input.csv',
    'names-column.csv',
    'semicolons-decimal-commas.csv',
    'no-header-doubled-tabs.txt',
  ];
  const texts = names.map(fixture);
  const files = damaged(...texts, gzipSync(texts[0]), workbook([times(9, (at) => [at / 2, 'ab'[at % 2]])]));
  const columns = fc.array(fc.constantFrom('1', '2', '3', 'tree'), { maxLength: 1 });
  const roles = fc.record(
    { target: fc.constantFrom('1', '3'), numbers: columns, categories: columns, header: fc.boolean() },
    { requiredKeys: [] },
  );
  return check(
    fc.asyncProperty(files, roles, (file, given) =>
      resultOrClearError(async () => {
        const table = await read(file);
        const description = describeTable(table, given);
        if (description.error)
          return expect(() => encodeTable(table, given)).toThrow(description.error.message);
        const dataset = encodeTable(table, given);
        expect(summarize(dataset)).toEqual(description.data);
        expect(dataset.values.some((value) => Math.abs(value) === Number.POSITIVE_INFINITY)).toBe(false);
        expect(dataset.labels.every(Number.isFinite)).toBe(true);
        if (dataset.classNames.length > 0)
          expect(new Set(dataset.labels)).toEqual(new Set(dataset.classNames.keys()));
        expect(encodeTable(table, dataset.roles).hash).toBe(dataset.hash);
        if (description.rows === dataset.labels.length) {
          expect(encodeRows(dataset.encoding, table, dataset.roles)).toEqual(dataset.values);
        }
      }),
    ),
    2000,
  );
});

test('damaged IDX files give a sound data set or a clear error', () => {
  const [images, labels] = [idx([4, 2, 2], times(16, Number)), idx([4], [0, 1, 2, 1])];
  const maybeDamaged = (file) => fc.oneof(fc.constant(file), damaged(file, gzipSync(file)));
  return check(
    fc.asyncProperty(maybeDamaged(images), maybeDamaged(labels), (first, second) =>
      resultOrClearError(async () => {
        const dataset = await readIdx(first, second);
        expect(dataset.values).toHaveLength(dataset.labels.length * dataset.inputNames.length);
      }),
    ),
  );
});
