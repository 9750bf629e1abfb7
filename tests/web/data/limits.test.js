import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { summarize } from '../../../web/data/dataset.ts';
import { describeTable, encodeTable, readIdx, readTable } from '../../../web/data/table/index.ts';
import { LIMITS } from '../../../web/spec/limits.ts';
import { idx, load, read, refusal, times, workbook, write } from './support.js';

describe('within the limits', () => {
  test('a million rows in 100 MB are read, with progress', async () => {
    const block = write(times(1000, (at) => [`"${'remark '.repeat(13)}${at}"`, at / 8, 'ab'[at % 2]]));
    const file = Buffer.from(block.repeat(1000));
    const shares = [];
    const dataset = encodeTable(await readTable(file, 'file', (share) => shares.push(share)));
    expect(file.length).toBeGreaterThan(100e6);
    expect(summarize(dataset)).toMatchObject({ rows: 1e6, inputs: 1 });
    expect(shares.length).toBeGreaterThan(5);
    expect(shares).toEqual(shares.toSorted());
    expect(shares.at(-1)).toBe(1);
  });

  test('5,000 inputs are read, and their roles stay short', async () => {
    const cell = (row, at) => (at < 1000 ? 'uv'[(row + at) % 2] : (row * at) / 4 + 0.1);
    const dataset = await load(
      write(times(12, (row) => [...times(5000, (at) => cell(row, at)), 'ab'[row % 2]])),
    );
    expect(summarize(dataset)).toMatchObject({ rows: 12, columns: 5000, inputs: 6000 });
    expect(dataset.roles.categories).toEqual(['1-1000', '5001']);
  });

  test.each(['kind ', ''])('1,000 classes named "%s0" and so on are read', async (prefix) => {
    const { classNames } = await load(write(times(3000, (at) => [at / 2, prefix + (at % 1000)])));
    expect(classNames).toHaveLength(1000);
  });

  test('free text is not kept', async () => {
    const table = await read(write(times(30_000, (at) => [`note ${at}`, at / 2, at % 2])));
    expect(describeTable(table).columns[0]).toMatchObject({ role: 'left out', distinctIsLowerBound: true });
  });
});

describe('past the limits', () => {
  const zeros = Buffer.alloc(LIMITS.fileBytes + 1);
  const farCell =
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>';

  test.each([
    ['a file', () => zeros, /is more than 250 MB/],
    ['a gzip', () => gzipSync(zeros, { level: 1 }), /unpacks to more than 250 MB/],
    ['a workbook', () => workbook(['<worksheet/>'], LIMITS.fileBytes + 1), /unpacks to more/],
    ['a workbook that understates its size', () => workbook([zeros], 100), /damaged|unpacks to more/],
    ['a stray cell', () => workbook([farCell]), /stray cells such as XFD1048576/],
    ['rows', () => '1,2\n'.repeat(LIMITS.rows + 1), /more than 2,000,000 rows/],
    ['columns', () => `${'1,'.repeat(LIMITS.columns)}1`, /more than 20,000 columns/],
    ['a line', () => 'x'.repeat(LIMITS.lineCharacters + 1), /Line 1 has more than/],
    ['classes', () => write(times(9000, (at) => [at / 2, `k${at % 3000}`])), /more than 2,000 classes/],
  ])('%s is refused', async (_, make, cause) => {
    expect(await refusal(load(make()))).toMatch(cause);
  });

  test('an encoding too large to train on is refused', async () => {
    const file = write(times(15_000, (at) => [`name ${at}`, at % 2]));
    expect(await refusal(load(file, { categories: ['1'], header: false }))).toMatch(
      /15,000 rows of 15,000 inputs/,
    );
  });

  test('images that are too large are refused', async () => {
    const images = idx([2, 200, 200], Buffer.alloc(80_000));
    expect(await refusal(readIdx(images, idx([2], [0, 1])))).toMatch(/more than 20,000 values/);
  });
});
