import { expect, test } from 'vitest';
import { randomFrom } from '../bench/page/random.js';
import { library } from './built.js';
import { times, write } from './data/support.js';

/** Each target is a known function of inputs from −1 to 1, so a sound network's score is known too. */
const TABLES = [
  {
    name: 'many rows',
    rows: 21_000,
    inputs: 20,
    floor: 0.93,
    target: ([a, b]) => (a * b > 0 ? 'same' : 'other'),
  },
  {
    name: 'more inputs than rows',
    rows: 150,
    inputs: 300,
    floor: 0.85,
    target: ([a, b]) => (a + b > 0 ? 'up' : 'down'),
  },
  {
    name: '16 classes',
    rows: 800,
    inputs: 4,
    floor: 0.9,
    target: (x) => `k${x.map((value) => Number(value > 0)).join('')}`,
  },
  {
    name: 'one row in twenty',
    rows: 1000,
    inputs: 5,
    floor: 0.85,
    target: ([a]) => (a > 0.9 ? 'rare' : 'usual'),
  },
  { name: 'a smooth target', rows: 400, inputs: 3, floor: 0.95, target: ([a, b]) => Math.sin(2 * a) + b * b },
  // The noise has half of the variance, so no R² can be much over 0.5.
  { name: 'a noisy target', rows: 400, inputs: 6, floor: 0.4, target: ([a], noise) => a + noise },
  { name: '30 rows', rows: 30, inputs: 3, floor: 0.9, target: ([a, b]) => 2 * a - b },
];

test.each(TABLES)(
  'the defaults learn and prune a table with $name',
  async ({ rows, inputs, floor, target }) => {
    const random = randomFrom(3);
    const draw = () => Number((2 * random() - 1).toFixed(3));
    const cells = times(rows, () => times(inputs, draw)).map((row) => [...row, target(row, draw())]);
    const result = await library.train({ data: Buffer.from(write(cells)) });
    expect(result.balancedAccuracy ?? result.r2).toBeGreaterThan(floor);
    expect(result.prunedNeurons).toBeGreaterThan(result.survivingNeurons);
    expect(result.spec.batchSize).toBe(rows > 5000 ? 100 : 'full');
  },
);

test('a table with fewer rows than the usual folds trains', async () => {
  const result = await library.train({ data: Buffer.from('size,kind\n1.5,a\n9.5,b\n2.5,a\n8.5,b\n') });
  expect(result.spec.folds).toBe(4);
  expect(result.trainAccuracy).toBe(1);
});
