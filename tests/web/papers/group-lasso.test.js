import { describe, expect, test } from 'vitest';
import { progressClock } from '../../../web/format.ts';
import { selectAsThePaper } from '../../../web/studies/papers/selection.ts';
import { library, prunelab } from '../built.js';

const { paperSelection, paperTables, replay } = library;

/** Pruned neurons, training % and test % of each method, from an independent NumPy implementation. */
const CALIBRATED = {
  2: [
    [0, 97.5, 95.8],
    [0, 96.3, 95.9],
    [4.9, 97.3, 95.7],
  ],
  3: [
    [0, 99.8, 93.9],
    // A mean of 20 seeds, as this row moves by 2.5 points from seed to seed. Another 10 gave 85.8 and 79.6.
    [0, 86.8, 81.5],
    [8.1, 93.5, 87.1],
  ],
  4: [
    [0, 96.3, 93.2],
    [0, 95.7, 93.5],
    [6.4, 95.2, 93.1],
  ],
  5: [
    [0, 97.5, 89.6],
    [0, 92.7, 87.7],
    [21.1, 96.2, 88.8],
  ],
  6: [
    [0, 97.5, 89.8],
    [0, 92.3, 88.1],
    [27.5, 96.2, 88.7],
  ],
};

// The reference is a mean of 10 seeds. The tables get fewer here, for time, and no more room.
test.each([
  [2, 5],
  [3, 5],
  [4, 2],
  [5, 1],
  [6, 1],
])('calibrated Table %i is within 2 points and 2 neurons of the reference', async (table, repeats) => {
  const [{ rows }] = await paperTables({ table, repeats });
  expect(rows.map(({ method }) => method)).toEqual(['BG', 'BGLasso', 'BGGLasso']);
  for (const [at, { ours, method }] of rows.entries()) {
    const figures = [ours.prunedNeurons, 100 * ours.trainAccuracy, 100 * ours.testAccuracy];
    const gaps = figures.map((figure, column) => Math.abs(figure - CALIBRATED[table][at][column]));
    expect(Math.max(...gaps), `${method}: ${figures}`).toBeLessThanOrEqual(2);
  }
});

test('the printed settings do not give the printed table', async () => {
  const [{ rows }] = await paperTables({ table: 'iris', preset: 'paper' });
  expect(rows[1].ours.testAccuracy).toBeLessThan(0.5);
  expect(rows[2].ours.testAccuracy).toBeLessThan(0.8);
  expect(rows[2].published.testAccuracy).toBe(0.973);
});

describe('prunelab paper', () => {
  test('prints ours beside theirs', () => {
    const { stdout } = prunelab('paper', '2');
    expect(stdout).toMatch(
      /BGGLasso\) +0\.01 +0\.05 +[\d.]+ \(18\.4\) +[\d.]+ \(6\.0\) .*\(0\.020\).*\(98\.3\).*\(97\.3\)/,
    );
    expect(stdout).toContain('fitted to the tables');
  });

  test('gives each row a link that replays, and curves that end at its figures', async () => {
    const { ours, curves, result } = prunelab('paper', 'iris', '--json', '--curves').json.tables[0].rows[2];
    expect((await replay(result.link)).verdict.kind).toBe('match');
    expect(curves.mean.at(-1)).toMatchObject({ epoch: 7000, testAccuracy: ours.testAccuracy });
    expect(curves.folds.map((curve) => curve.at(-1).testCost)).toEqual(
      result.perFold.map((fold) => fold.testCost),
    );
  });

  test.each([
    [['7'], 'from 2 to 6'],
    [['2', '--preset', 'textbook'], 'paper-calibrated or paper'],
    [['2', '--fair'], '--fair does not apply'],
    [['mnist-1000', '--select'], '--select does not apply'],
    [['mnist-1000', '--steps', '0'], 'at least 1'],
    [['mnist'], 'mnist-300-100'],
    [['notmnist'], 'not built in'],
  ])('refuses %j in one line', (args, words) => {
    const { status, stderr } = prunelab('paper', ...args);
    expect(status).toBe(2);
    expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(words)]);
  });
});

describe('the selection procedure', () => {
  test('prunes iris, and stops past the edge', async () => {
    const { chosen, lambdas } = await paperSelection({ table: 2 });
    expect(chosen.result.paper.prunedNeurons).toBeGreaterThan(3);
    expect(chosen.result.testAccuracy).toBeGreaterThan(0.93);
    expect(lambdas.at(-1).testAccuracy).toBeLessThan(chosen.result.testAccuracy);
  });

  test('takes the lowest good η and the last sound λ, and does not score a fold on its own choice', async () => {
    // At λ = 0.008 one fold's luck hides the other's loss.
    const accuracies = (lambda) => (lambda < 0.008 ? [0.9, 0.9] : lambda === 0.008 ? [1, 0.8] : [0.5, 0.5]);
    const train = async ({ lambda, learningRate }) => ({
      spec: { lambda, learningRate, folds: 2 },
      prunedNeurons: 1000 * lambda,
      trainAccuracy: learningRate < 0.04 ? 0.8 : 0.95 + learningRate / 100,
      perFold: accuracies(lambda).map((testAccuracy, at) => ({ fold: at + 1, testAccuracy })),
    });
    const { chosen, lambdas } = await selectAsThePaper({ train }, {});
    expect(chosen).toMatchObject({ learningRate: 0.04, lambda: 0.008 });
    expect(lambdas.at(-1).spec.lambda).toBe(0.016);
    expect(chosen.crossCheckedAccuracy).toBeCloseTo((0.9 + 0.8) / 2);
  });
});

test('the time left follows the pace so far', () => {
  let now = 5000;
  const clock = progressClock(() => now);
  expect(clock(0)).toBe('0%');
  now += 30_000;
  expect(clock(0.1)).toBe('10%, about 5 min left');
  expect(clock(0.75)).toBe('75%, about 10 s left');
});
