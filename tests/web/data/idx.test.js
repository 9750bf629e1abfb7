import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isIdx, readIdx } from '../../../web/data/table/index.ts';
import { fixture, idx, read, refusal, times } from './support.js';

const pixels = times(18, (at) => 14 * at);
const images = idx([3, 2, 3], pixels);
const labels = idx([3], [10, 2, 10]);

test('an IDX pair is read as bytes, plain or gzipped, in either order', async () => {
  const dataset = await readIdx(images, labels);
  expect(dataset).toMatchObject({ image: { width: 3, height: 2 }, classNames: ['2', '10'] });
  expect(dataset.values).toEqual(Uint8Array.from(pixels));
  expect(dataset.labels).toEqual(Int32Array.of(1, 0, 1));
  expect(await readIdx(gzipSync(labels), gzipSync(images))).toEqual(dataset);
});

test('an IDX file is told from a table', async () => {
  const table = fixture('clean.csv');
  const files = [images, gzipSync(labels), table, gzipSync(table), Buffer.of(0x1f, 0x8b), Buffer.of()];
  expect(await Promise.all(files.map(isIdx))).toEqual([true, true, false, false, false, false]);
  expect(await refusal(read(images))).toMatch(/is an IDX file/);
});

test.each([
  ['cut short', images.subarray(0, -1), labels, /17 values where its header says 18/],
  ['of other lengths', images, idx([2], [0, 1]), /3 images and 2 labels/],
  ['of one kind', images, images, /Both files hold images/],
  ['of floats', idx([3, 1], Buffer.alloc(12), 13), labels, /unsigned bytes/],
  ['of one class', images, idx([3], [4, 4, 4]), /Every label is 4/],
  ['of text', images, fixture('clean.csv'), /label file is not an IDX file/],
])('files %s are refused', async (_, first, second, cause) => {
  expect(await refusal(readIdx(first, second))).toMatch(cause);
});
