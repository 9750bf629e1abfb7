import { beforeAll, describe, expect, test } from 'vitest';
import { FIELDS } from '../../web/spec/fields.ts';
import { library } from './built.js';

const { train } = library;
const SPARSE = ['lasso', 'l-half', 'group-lasso', 'sparse-group-lasso'];
const PAIRS = FIELDS.penalty.kind.options.flatMap((penalty) =>
  FIELDS.cost.kind.options.map((cost) => ({ penalty, cost })),
);

describe.each([
  { data: 'iris', neurons: 3, accuracy: 0.955 },
  { data: 'zoo', neurons: 7, accuracy: 0.935 },
  { data: 'seeds', neurons: 3, accuracy: 0.943 },
  { data: 'ionosphere', neurons: 3, accuracy: 0.89 },
])('$data', ({ data, neurons, accuracy }) => {
  let floor;
  beforeAll(async () => {
    floor = (await train({ data, penalty: 'none', repeats: 3 })).testAccuracy - 0.04;
  });

  test(`the defaults keep at most ${neurons} neurons, at ${accuracy} or better`, async () => {
    const result = await train({ data, repeats: 10 });
    expect(result.survivingNeurons).toBeLessThanOrEqual(neurons);
    expect(result.testAccuracy).toBeGreaterThanOrEqual(accuracy);
  });

  test.each(PAIRS)('$penalty with the $cost cost is no dead end', async (choices) => {
    const result = await train({ data, repeats: 3, ...choices });
    expect(result.testAccuracy).toBeGreaterThanOrEqual(floor);
    expect(result.notes).toEqual([]);
    if (SPARSE.includes(choices.penalty))
      expect(result.prunedWeights).toBeGreaterThan(result.totalWeights / 2);
  });

  test.each([
    { activation: 'tanh' },
    { activation: 'relu' },
    { optimizer: 'gd' },
    { optimizer: 'momentum' },
    { update: 'subgradient' },
    { hidden: '15,15' },
    { batchSize: 16, epochs: 300 },
  ])('%j is no dead end, and prunes', async (choices) => {
    const result = await train({ data, repeats: 3, ...choices });
    expect(result.testAccuracy).toBeGreaterThanOrEqual(floor);
    expect(result.prunedNeurons).toBeGreaterThan(result.survivingNeurons / 2);
    expect(result.notes).toEqual([]);
  });

  test.each(['l2', ...SPARSE])('a huge λ underfits under %s', async (penalty) => {
    const result = await train({ data, penalty, lambda: 100, epochs: 200 });
    expect(result.trainAccuracy).toBeLessThan(0.7);
  });
});

test.each(['gd', 'momentum', 'adam'])(
  'by default %s stays stable with every activation and cost',
  async (optimizer) => {
    for (const activation of FIELDS.activation.kind.options) {
      for (const cost of FIELDS.cost.kind.options) {
        const { notes } = await train({
          data: 'ionosphere',
          optimizer,
          activation,
          cost,
          epochs: 200,
          folds: 2,
        });
        expect(notes, `${activation}, ${cost}`).toEqual([]);
      }
    }
  },
);

test.each([
  ['wine', 0.96],
  ['breast-cancer', 0.955],
  ['digits', 0.955],
])('the defaults prune %s and keep its accuracy', async (data, accuracy) => {
  const result = await train({ data });
  expect(result.testAccuracy).toBeGreaterThan(accuracy);
  expect(result.prunedNeurons).toBeGreaterThan(2 * result.survivingNeurons);
});

test('MNIST learns from its own split in one epoch, within 256 MB', async () => {
  const result = await train({ data: 'mnist', epochs: 1, penalty: 'none' });
  expect(result.data).toMatchObject({ rows: 70_000, inputs: 784, classes: 10 });
  expect(result.testAccuracy).toBeGreaterThan(0.95);
  expect(result.memoryBytes).toBeLessThanOrEqual(256 * 2 ** 20);
});
