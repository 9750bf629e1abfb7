import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, test } from 'vitest';
import { readBundledTable } from '../../web/data/bundled.ts';
import { Engine } from '../../web/engine/engine.ts';
import { nodePlatform } from '../../web/engine/node.ts';
import { resolveSpec } from '../../web/spec/resolve.ts';
import { DIST } from './built.js';

const platform = nodePlatform(pathToFileURL(`${DIST}/node/`));
const threaded = new Engine(platform);
const plain = new Engine({ ...platform, sharesMemory: false });
afterAll(() => Promise.all([threaded.close(), plain.close()]));

function start(engine, choices, options) {
  const spec = resolveSpec(choices);
  return engine.start(spec, readBundledTable(readFileSync(`public/data/${spec.data}.csv`, 'utf8')), options);
}

async function observe(engine, choices, threads) {
  const seen = { frames: [] };
  const onStart = (mode) => Object.assign(seen, { mode });
  const { result } = start(engine, choices, {
    threads,
    onStart,
    onFrame: (frame) => seen.frames.push(frame),
  });
  const { seconds, memoryBytes, ...figures } = await result;
  return { ...seen, figures };
}

describe('one spec gives one result', () => {
  test.each([
    { data: 'seeds', repeats: 2 },
    { data: 'zoo', hidden: '9,7', batchSize: 5, epochs: 40, penalty: 'sparse-group-lasso' },
    { data: 'digits', hidden: '200,60', batchSize: 128, epochs: 8, folds: 1, activation: 'relu' },
  ])('on any number of threads or workers, after any earlier run: %j', async (choices) => {
    const { figures, frames } = await observe(plain, choices, 1);
    for (const count of [2, 3]) {
      const onThreads = await observe(threaded, choices, count);
      const onWorkers = await observe(plain, choices, count);
      expect(onThreads.mode).toEqual({ kind: 'threads', count });
      expect(onWorkers.mode).toEqual({ kind: 'workers', count: Math.min(count, figures.perFold.length) });
      expect(onThreads.figures).toEqual(figures);
      expect(onWorkers.figures).toEqual(figures);
      expect(onWorkers.frames.map((frame) => frame.mean)).toEqual(frames.map((frame) => frame.mean));
    }
  });

  test('and another seed gives another', async () => {
    const [a, b] = [await start(plain, { seed: 1 }).result, await start(plain, { seed: 2 }).result];
    expect(a.fingerprint).not.toBe(b.fingerprint);
  });

  test('repeats are the runs of the next seeds', async () => {
    const both = await start(plain, { seed: 4, repeats: 2 }).result;
    expect(both.perFold.slice(5)).toEqual((await start(plain, { seed: 5 }).result).perFold);
  });

  test('paused or not', async () => {
    const choices = { data: 'ionosphere', penalty: 'none', epochs: 3000 };
    const progress = [];
    const run = start(threaded, choices, {
      onProgress: (share) => progress.push(share) === 1 && run.pause(),
    });
    await expect.poll(() => progress.length).toBeGreaterThan(0);
    expect(await Promise.race([run.result, sleep(1000, 'still paused')])).toBe('still paused');
    expect(progress.length).toBeLessThanOrEqual(2);
    run.resume();
    expect((await run.result).fingerprint).toBe((await start(plain, choices).result).fingerprint);
  });
});

test('frames run from epoch 0 through the refit to the result, and the folds’ spread holds the mean', async () => {
  const { frames, figures } = await observe(plain, {}, 2);
  expect(frames[0]).toMatchObject({
    epoch: 0,
    phase: 'train',
    lambda: 0.004,
    mean: { survivingNeurons: 15 },
  });
  expect(frames.at(-1)).toMatchObject({ epoch: 1300, phase: 'refit', lambda: 0 });
  expect(figures).toMatchObject(frames.at(-1).mean);
  expect(figures.beforeRefit).toEqual(frames.find((frame) => frame.epoch === 1000).mean);
  expect(figures.prunedWeights).toBeGreaterThanOrEqual(figures.prunedNeurons * (4 + 1 + 3));
  for (const { min, mean, max } of frames) {
    expect(min.testCost).toBeLessThan(mean.testCost);
    expect(max.testCost).toBeGreaterThan(mean.testCost);
  }
  const alive = frames.at(-1).snapshots.map(({ norms }) => [norms.filter((norm) => norm > 0).length]);
  expect(alive).toEqual(figures.perFold.map((fold) => fold.hidden));
});

describe('stopping', () => {
  test.each([
    ['a run of many small steps', { epochs: 10_000_000, penalty: 'none' }],
    ['a run of huge steps', { data: 'digits', hidden: '4000,4000', folds: 1 }],
  ])('%s rejects with the reason, and leaves the engine fit for the next', async (_, choices) => {
    const stopper = new AbortController();
    const onStart = () => setTimeout(() => stopper.abort(new Error('enough')), 100);
    await expect(start(threaded, choices, { signal: stopper.signal, onStart }).result).rejects.toThrow(
      'enough',
    );
    expect((await start(threaded, {}).result).testAccuracy).toBeGreaterThan(0.9);
  });

  test('a paused run can be stopped', async () => {
    const stopper = new AbortController();
    const run = start(plain, { epochs: 1_000_000 }, { signal: stopper.signal });
    run.pause();
    await sleep(50);
    stopper.abort();
    await expect(run.result).rejects.toMatchObject({ name: 'AbortError' });
    expect((await start(plain, {}).result).testAccuracy).toBeGreaterThan(0.9);
  });

  test('a fault in the caller’s own callback rejects the run', async () => {
    const onFrame = () => {
      throw new Error('mine');
    };
    await expect(start(plain, {}, { onFrame }).result).rejects.toThrow('mine');
    expect((await start(plain, {}).result).testAccuracy).toBeGreaterThan(0.9);
  });
});

test('plain workers take over when threads cannot start', async () => {
  const compile = (build) =>
    build === 'threads' ? Promise.reject(new Error('no')) : platform.compile(build);
  const engine = new Engine({ ...platform, compile });
  const { mode, figures } = await observe(engine, {}, 2);
  await engine.close();
  expect(mode).toEqual({ kind: 'workers', count: 2 });
  expect(figures.fingerprint).toBe((await start(plain, {}).result).fingerprint);
});

test('a diverging run stops, says why, and keeps finite figures', async () => {
  const choices = {
    activation: 'linear',
    cost: 'contraction',
    optimizer: 'gd',
    learningRate: 2,
    outputRateCap: 0,
  };
  const { figures } = await observe(plain, { ...choices, epochs: 10_000_000 }, 2);
  expect(figures.notes).toMatchObject([
    { kind: 'diverged', message: expect.stringMatching(/learning rate/) },
  ]);
  for (const fold of figures.perFold) {
    expect(fold.divergedAt).toBeLessThan(100);
    expect([fold.trainCost, fold.testCost, fold.gradientNorm].every(Number.isFinite)).toBe(true);
  }
});

test.each(['15', '8,8'])('a network of %s pruned to nothing is explained, and guesses', async (hidden) => {
  const result = await start(plain, { hidden, lambda: 1000 }).result;
  expect(result.survivingNeurons).toBe(0);
  expect(result.testAccuracy).toBeCloseTo(1 / 3);
  expect(result.notes).toMatchObject([{ kind: 'collapsed', message: expect.stringMatching(/λ below 1000/) }]);
});

test('a collapse that an intervention caused names the λ that it set', async () => {
  const { notes } = await start(plain, { events: '100:lambda:9' }).result;
  expect(notes).toMatchObject([{ kind: 'collapsed', message: expect.stringMatching(/λ below 9\b/) }]);
});

test.each([
  [{ folds: 151 }, /folds must be a whole number from 1 to 150/],
  [{ hidden: '10000,10000' }, /hidden must make at most \d+ weights/],
  [{ folds: 100, repeats: 1000 }, /repeats must be a whole number from 1 to 200/],
])('%j does not fit, and says so', async (choices, message) => {
  await expect(start(plain, choices).result).rejects.toThrow(message);
});
