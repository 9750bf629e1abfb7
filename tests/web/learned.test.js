import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBundledTable } from '../../web/data/bundled.ts';
import { toyDataset } from '../../web/data/toys/generate.ts';
import { resolveSpec } from '../../web/spec/resolve.ts';
import { dot, momentsOf, principalComponents } from '../../web/ui/learned/components.ts';
import { handOf, toPixels } from '../../web/ui/learned/ink.ts';
import { Latest } from '../../web/ui/learned/latest.ts';
import { planeOf } from '../../web/ui/learned/plane.ts';
import { rowOf } from '../../web/ui/learned/rows.ts';
import { cellsOf, encodeCells } from '../../web/ui/learned/typed-row.ts';
import { DRAWN_DIGITS } from './fixtures/drawn-digits.js';

const bundled = (name) => readBundledTable(readFileSync(`public/data/${name}.csv`, 'utf8'));

describe('the plane of a map', () => {
  test('iris has its textbook principal components', async () => {
    const iris = bundled('iris');
    const [first, second] = await principalComponents(iris, momentsOf(iris, false));
    expect(Math.abs(dot(first, [0.521, -0.269, 0.58, 0.565]))).toBeCloseTo(1, 2);
    expect(Math.abs(dot(second, [0.377, 0.923, 0.024, 0.067]))).toBeCloseTo(1, 2);
  });

  test('for a 2-D set, the place of a row stands for just that row, derived inputs included', async () => {
    const spec = resolveSpec({ data: 'xor', noise: 0.1, productInput: true, sineInputs: true });
    const dataset = toyDataset(spec);
    const plane = await planeOf({ spec, dataset });
    const inputs = new Float32Array(5);
    plane.write(...plane.place(17), inputs);
    expect([...inputs]).toEqual([...rowOf(dataset, 17)].map((value) => expect.closeTo(value, 4)));
  });

  test('missing cells and constant columns leave it finite', async () => {
    const dataset = readBundledTable('a,b,c,class\n1.5,2.5,7.5,x\n,3.5,7.5,y\n2.5,,7.5,x\n4.5,1.5,7.5,y\n');
    for (const pair of [undefined, [0, 1]]) {
      const { axes } = await planeOf({ spec: { data: 'table.csv' }, dataset }, pair);
      for (const { min, max } of axes) expect(max - min).toBeGreaterThan(0);
    }
  });
});

describe('a typed row', () => {
  const column = (name, more) => ({ name, number: 1, ...more });
  const source = {
    spec: { data: 'table.csv' },
    dataset: {
      inputNames: ['time', 'colour red', 'colour blue'],
      values: Float32Array.of(12.5, 0, 1),
      encoding: {
        decimal: 'comma',
        columns: [
          column('time', { type: 'number', offset: 1_700_000_000, unit: 2 }),
          column('colour', { type: 'category', categories: ['red', 'blue'] }),
        ],
      },
    },
  };

  test('is in the user’s units, with categories by name', () => {
    expect(cellsOf(source, 0)).toEqual(['1700000025', 'blue']);
    expect([...encodeCells(source, ['1700000000,5', 'red'])]).toEqual([0.25, 1, 0]);
  });

  test('takes an empty cell as missing, and refuses what is no number', () => {
    expect([...encodeCells(source, [' ', ''])]).toEqual([Number.NaN, Number.NaN, Number.NaN]);
    for (const text of ['abc', '1e99', '0x10']) expect(encodeCells(source, [text, 'red'])).toBeUndefined();
  });
});

describe('a drawing', () => {
  const digits = bundled('digits');
  const distance = (a, b) => a.reduce((sum, value, at) => sum + (value - b[at]) ** 2, 0);

  test.each(Object.entries(DRAWN_DIGITS))(
    'of %s is nearest to a real one, at any size and place',
    (digit, strokes) => {
      const pixels = toPixels(strokes, handOf('digits'), { width: 8, height: 8 });
      const distances = Array.from(digits.labels, (_, row) => distance(pixels, rowOf(digits, row)));
      expect(digits.classNames[digits.labels[distances.indexOf(Math.min(...distances))]]).toBe(digit);
      const small = strokes.map((stroke) => stroke.map(([x, y]) => [x / 4 + 64, y / 4]));
      expect(toPixels(small, handOf('digits'), { width: 8, height: 8 })).toEqual(pixels);
    },
  );

  test('for MNIST is 20 pixels high, with its centre of mass at pixel 14', () => {
    const pixels = toPixels(DRAWN_DIGITS[7], handOf('mnist'), { width: 28, height: 28 });
    const centre = (placeOf) =>
      dot(
        pixels,
        pixels.map((_, at) => placeOf(at)),
      ) / pixels.reduce((a, b) => a + b);
    const lineOf = (at) => Math.floor(at / 28);
    expect(centre((at) => at % 28)).toBeCloseTo(14, 0);
    expect(centre(lineOf)).toBeCloseTo(14, 0);
    expect(lineOf(pixels.findLastIndex(Boolean)) - lineOf(pixels.findIndex(Boolean))).toBeOneOf([19, 20]);
    expect(Math.max(...pixels)).toBe(255);
  });

  test('of one tap is a dot', () => {
    expect(Math.max(...toPixels([[[30, 70]]], handOf('digits'), { width: 8, height: 8 }))).toBeGreaterThan(0);
  });
});

test('of the questions asked during one, only the last is worked on', async () => {
  const worked = [];
  const latest = new Latest({ requestUpdate() {} }, async (question) => worked.push(question) && question);
  for (const question of [1, 2, 3, 4, 4]) latest.ask(question);
  await expect.poll(() => latest.answer).toBe(4);
  expect(worked).toEqual([1, 4]);
});
