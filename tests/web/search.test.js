import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { concludeSearch } from '../../web/engine/search.ts';
import { changeField, resolveSpec, searchSpec } from '../../web/spec/resolve.ts';
import { library, prunelab } from './built.js';
import { IRIS, madeTable, parseCsv, randomFrom, useFolder } from './model/support.js';

const { trainModel, predict, prune, replay, sweep, train } = library;
const file = useFolder();

describe('the choice of size', () => {
  const sizes = Int32Array.of(9, 8, 7, 6, 5, 4, 3, 2, 1);
  const path = (percents) =>
    percents.map((percent, place) => ({
      metrics: { testAccuracy: percent / 100, survivingNeurons: sizes[place] },
    }));
  const smallest = (percents) => concludeSearch(sizes, [path(percents), path(percents)], 1).search.smallest;

  test('is the smallest within a point of the largest sizes, whatever noise comes after them', () => {
    expect(smallest([96, 95, 94, 96.5, 96.5, 96.5, 94.2, 93.8, 60])).toBe(3);
  });

  test('is held to the best stretch when the largest sizes do clearly worse', () => {
    expect(smallest([56, 97, 98, 98, 97.5, 93, 88, 70, 50])).toBe(5);
  });

  test('is made by the inner folds, and scored on the outer one', () => {
    const outer = path([90, 90, 90, 90, 90, 90, 80, 90, 99]);
    const inner = path([90, 90, 90, 90, 90, 90, 90, 70, 50]);
    const { chosen } = concludeSearch(sizes, [outer, inner], 1);
    expect(chosen[0].metrics).toEqual({ testAccuracy: 0.8, survivingNeurons: 3 });
  });
});

describe('the size search', () => {
  test.each([
    ['iris', 2, 0.945],
    ['zoo', 6.5, 0.935],
    ['seeds', 3.5, 0.935],
    ['ionosphere', 4.5, 0.88],
  ])('over 5 repeats, %s needs at most %d neurons for %d', async (data, neurons, accuracy) => {
    const result = await prune({ data, repeats: 5 });
    expect(result.survivingNeurons).toBeLessThanOrEqual(neurons);
    expect(result.testAccuracy).toBeGreaterThanOrEqual(accuracy);
  });

  // One shuffle has chance patterns of its own, so each repeat gets another.
  test('finds nothing in shuffled labels, over 20 repeats', async () => {
    const random = randomFrom(1);
    const [names, ...rows] = parseCsv(readFileSync(IRIS, 'utf8'));
    let sum = 0;
    for (let seed = 1; seed <= 20; seed++) {
      const labels = rows.map((row) => [random(), row[4]]).sort(([a], [b]) => a - b);
      const table = [names, ...rows.map((row, at) => [...row.slice(0, 4), labels[at][1]])].join('\n');
      sum += (await prune({ data: Buffer.from(table), hidden: 6, seed })).testAccuracy;
    }
    expect(sum / 20).toBeLessThanOrEqual(1 / 3 + 0.03);
  });

  test('has points that equal the runs that stop at their sizes, and a link that replays', async () => {
    const result = await prune({ data: 'iris', hidden: 6 });
    expect(result.search.points.map(({ size }) => size)).toEqual([6, 5, 4, 3, 2, 1]);
    for (const { size, epoch, lambda, standardError, ...metrics } of result.search.points) {
      expect(await train({ data: 'iris', hidden: 6, keepNeurons: size })).toMatchObject(metrics);
    }
    expect((await replay(result.link)).verdict.kind).toBe('match');
    const { spec } = await replay(result.smallestLink);
    expect(spec).toEqual({ ...result.spec, task: 'train', keepNeurons: result.search.smallest });
  });

  test('does not give up a rare class for a point of accuracy', async () => {
    const table = madeTable(300, ['a', 'b'], ([a, b]) => (a < 0.025 ? 'rare' : b > 0.5 ? 'up' : 'down'));
    const result = await prune({ data: Buffer.from(table), hidden: 8, folds: 3 });
    expect(result.balancedAccuracy).toBeGreaterThan(0.8);
  });

  test('reports a regression by R² and RMSE, and marks its choice', () => {
    const table = file(
      'bowl.csv',
      madeTable(120, ['a'], ([a]) => (40 * (a - 0.5) ** 2).toFixed(4)),
    );
    const { stdout } = prunelab('prune', table, '--hidden', '6', '--folds', '3');
    expect(stdout).toMatch(/^ +[23] .*smallest$/m);
    expect(stdout).toMatch(/^R² +0\.9\d\d held out.*nested/m);
    expect(stdout).toMatch(/^RMSE +0\.\d+ held out/m);
    expect(stdout).not.toMatch(/Accuracy|Baseline/);
  });
});

test('the report gives the baseline and balanced accuracy for unbalanced classes only', () => {
  const { stdout } = prunelab('train', 'zoo');
  expect(stdout).toMatch(/^Baseline +40\.6%/m); // 41 of the 101 animals are mammals.
  expect(stdout).toMatch(/^Balanced +\d\d\.\d%/m);
  expect(prunelab('train', 'iris').stdout).not.toMatch(/Baseline|Balanced/);
});

describe('the task', () => {
  const change = (spec, name, value) => changeField(spec, name, value).spec;
  const search = resolveSpec({ data: 'seeds', hidden: 9, task: 'prune' });

  test('a search keeps the network, and drops what it cannot use', () => {
    const unfit = { penalty: 'l2', update: 'subgradient', lambda: 0.3, epochs: 20, patience: 5 };
    expect(change(resolveSpec({ data: 'seeds', hidden: 9, ...unfit }), 'task', 'prune')).toEqual(search);
    expect(change({ ...search, task: 'train', keepNeurons: 2 }, 'task', 'prune')).toEqual(search);
  });

  test('stopping at a size takes the search’s path, on the user’s tables too', () => {
    for (const shape of [
      { rows: 600, inputs: 8, classes: 0 },
      { rows: 9000, inputs: 40, classes: 3 },
    ]) {
      const own = resolveSpec({ data: 'own.csv', task: 'prune' }, shape);
      expect(resolveSpec({ data: 'own.csv', keepNeurons: 3 }, shape)).toEqual({
        ...own,
        task: 'train',
        keepNeurons: 3,
      });
    }
  });

  test('leaving a search, or making a change that it cannot take, gives the ordinary run', () => {
    const plain = { data: 'seeds', hidden: 9 };
    expect(change(search, 'task', 'train')).toEqual(resolveSpec(plain));
    expect(change(search, 'penalty', 'l2')).toEqual(resolveSpec({ ...plain, penalty: 'l2' }));
    expect(change(search, 'activation', 'tanh').task).toBe('prune');
  });

  test('a search of a paper’s preset keeps its network and folds', () => {
    expect(searchSpec(resolveSpec({ preset: 'paper', data: 'ionosphere', hidden: 49 }))).toMatchObject({
      task: 'prune',
      hidden: [49],
      cost: 'squared',
      stratify: false,
      update: 'proximal',
    });
  });

  test('a preset with a constant λ still gets a path', async () => {
    const { search: found } = await prune({ preset: 'textbook', folds: 2 });
    expect(found.points.at(-1).survivingNeurons).toBeLessThanOrEqual(1);
  });
});

describe('a sweep of λ', () => {
  test.each(['lasso', 'l-half', 'group-lasso', 'sparse-group-lasso', 'l2'])(
    'under %s runs from an accurate network to a ruined one',
    async (penalty) => {
      const points = await sweep({ data: 'iris', penalty, hidden: 8, folds: 2 });
      expect(points[0].testAccuracy).toBeGreaterThan(0.9);
      expect(points.at(-1).testAccuracy).toBeLessThan(0.75);
      if (penalty !== 'l2')
        expect(points.at(-1).survivingWeights).toBeLessThan(points[0].survivingWeights / 4);
    },
  );

  test('from the command takes a list, and each point is the ordinary run', async () => {
    const { points } = prunelab('sweep', 'iris', '--lambda', '0.03,0.001', '--json').json;
    expect(points.map(({ lambda }) => lambda)).toEqual([0.001, 0.03]);
    expect(points[1].fingerprint).toBe((await train({ data: 'iris', lambda: 0.03 })).fingerprint);
    await expect(sweep({ penalty: 'none' })).rejects.toThrow(/penalty must not be none/);
    await expect(sweep({}, { lambdas: [0.1, -1] })).rejects.toThrow(/lambda must be/);
  });
});

describe('beyond single neurons', () => {
  test('every layer of a deep network shrinks, to under half of the neurons in all', async () => {
    const { perFold, testAccuracy, survivingNeurons } = await train({ data: 'wine', hidden: '12,12,12' });
    expect(Math.max(...perFold.flatMap(({ hidden }) => hidden))).toBeLessThan(12);
    expect(survivingNeurons).toBeLessThan(18);
    expect(testAccuracy).toBeGreaterThan(0.94);
  });

  test('sparse group Lasso leaves zeros inside the survivors, where group Lasso leaves none', async () => {
    const zeroShare = async (penalty) => {
      const [{ weights }] = (await trainModel({ data: 'wine', penalty })).network.layers;
      return weights.filter((weight) => weight === 0).length / weights.length;
    };
    expect(await zeroShare('sparse-group-lasso')).toBeGreaterThan(0.25);
    expect(await zeroShare('group-lasso')).toBe(0);
  });

  const names = ['noise 1', 'a', 'noise 2', 'b', 'noise 3', 'noise 4'];
  const table = file(
    'noise.csv',
    madeTable(200, names, ([, a, , b]) => (a + b > 1 ? 'high' : 'low')),
  );

  test.each(['train', 'prune'])('%s --drop-inputs names the columns that hold only noise', (command) => {
    const flags = [table, '--drop-inputs', '--folds', '2'];
    const noise = names.filter((name) => name.startsWith('noise'));
    expect(prunelab(command, ...flags, '--json').json.droppedColumns).toEqual(noise);
    expect(prunelab(command, ...flags).stdout).toContain(`Dropped        ${noise.join(', ')} (`);
  });

  test('a model does not ask for the columns that it dropped', async () => {
    const model = await trainModel({ data: table, inputPenalty: 1 });
    const { predictions } = await predict(model, Buffer.from('b,a\n0.9,0.8\n0.1,0.3\n'));
    expect(predictions).toEqual(['high', 'low']);
  });
});
