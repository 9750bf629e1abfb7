import { expect, test } from 'vitest';
import { compareCosts } from '../../../web/studies/papers/contraction.ts';
import { library } from '../built.js';

test('at the same η the contraction cost leads on MNIST, and keeps its bound at every frame', async () => {
  const shares = [];
  const { sides } = await library.paperComparison(
    'mnist-300-100',
    { steps: 600 },
    { onProgress: (share) => shares.push(share) },
  );
  const [classical, contraction] = sides;
  expect(classical.result.spec.learningRate).toBe(contraction.result.spec.learningRate);
  expect(contraction.result.testAccuracy).toBeGreaterThan(Math.max(0.8, classical.result.testAccuracy));
  expect(contraction.curve.at(-1).step).toBe(600);
  for (const { outputCost, trainCost } of contraction.curve) {
    expect(outputCost).toBeLessThanOrEqual(trainCost / 16);
    expect(outputCost).toBeGreaterThan(trainCost / 32);
  }
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(shares.at(-1)).toBeCloseTo(1);
});

test('the fair comparison picks each cost’s η by the training rows alone', async () => {
  const best = { squared: 3.2, contraction: 0.2 };
  const train = async (spec) => {
    const gap = Math.abs(spec.learningRate - best[spec.cost]);
    return { spec, trainAccuracy: 1 / (1 + gap), testAccuracy: gap / (1 + gap) };
  };
  const { sides, steps } = await compareCosts([{ train }], 'mnist-300-100', { fair: true, full: true });
  expect(sides.map(({ result }) => result.spec.learningRate)).toEqual([3.2, 0.2]);
  expect(steps).toBe(47_750);
});

test('mnist-pruned leaves a fifth of the weights at most, zeros and all, at 2% error at most', async () => {
  const { perFold, testAccuracy } = await library.train({ preset: 'mnist-pruned' });
  const [first, second] = perFold[0].hidden;
  expect(785 * first + (first + 1) * second + (second + 1) * 10).toBeLessThanOrEqual(266_610 / 5);
  expect(testAccuracy).toBeGreaterThanOrEqual(0.98);
});

test.each(['gd', 'momentum', 'adam'])(
  'by default the contraction cost learns at every width under %s',
  async (optimizer) => {
    for (const hidden of [10, 100, 1000, 10_000]) {
      const result = await library.train({
        data: 'iris',
        cost: 'contraction',
        penalty: 'none',
        optimizer,
        hidden,
        folds: 1,
        epochs: 300,
      });
      expect(result.notes, `${hidden} neurons`).toEqual([]);
      expect(result.trainAccuracy, `${hidden} neurons`).toBeGreaterThan(0.8);
    }
  },
);

test('without its cap, a wide output layer under the contraction cost does not learn', async () => {
  const choices = {
    cost: 'contraction',
    penalty: 'none',
    optimizer: 'gd',
    hidden: 1000,
    folds: 1,
    epochs: 300,
  };
  const { trainAccuracy } = await library.train({ ...choices, outputRateCap: 0 });
  expect(trainAccuracy).toBeLessThan(0.5);
});
