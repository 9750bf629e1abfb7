import { expect, test } from 'vitest';
import { LESSONS } from '../../web/ui/lessons/lessons.ts';
import { library } from './built.js';

/** Trains a lesson's runs, in its order, and keeps their frames. */
async function runsOf(id) {
  const runs = [];
  for (const { choices } of LESSONS.find((lesson) => lesson.id === id).runs) {
    const frames = [];
    runs.push({ ...(await library.train(choices, { onFrame: (frame) => frames.push(frame) })), frames });
  }
  return runs;
}

/** The last weights into and out of each surviving neuron, in every fold of a network with one hidden layer. */
function weightsOfSurvivors({ frames, data: { inputs, classes }, spec: { hidden } }) {
  const [neurons] = hidden;
  return frames
    .at(-1)
    .snapshots.flatMap(({ weights, norms }) =>
      [...norms.keys()]
        .filter((neuron) => norms[neuron] > 0)
        .flatMap((neuron) => [
          ...Array.from({ length: inputs }, (_, input) => weights[input * neurons + neuron]),
          ...Array.from(
            { length: classes },
            (_, label) => weights[(inputs + 1) * neurons + neuron * classes + label],
          ),
        ]),
    );
}

const shareOfZeros = (weights) => weights.filter((weight) => weight === 0).length / weights.length;

test('noisy labels overfit, and pruning or early stopping cures it', async () => {
  const [free, pruned, stopped] = await runsOf('overfitting');
  expect(free.trainAccuracy).toBeGreaterThan(0.9);
  expect(free.testAccuracy).toBeLessThan(0.8);
  expect(free.notes.map(({ kind }) => kind)).toEqual(['overfit']);
  expect(pruned.survivingNeurons).toBeLessThan(2);
  expect(pruned.testAccuracy).toBeGreaterThan(0.9);
  expect(stopped.survivingNeurons).toBe(32);
  expect(stopped.testAccuracy).toBeGreaterThan(0.9);
});

test('Lasso scatters zeros through the survivors, and group Lasso leaves them whole', async () => {
  const [lasso, group] = await runsOf('lasso');
  expect(shareOfZeros(weightsOfSurvivors(lasso))).toBeGreaterThan(0.4);
  expect(shareOfZeros(weightsOfSurvivors(group))).toBeLessThan(0.01);
  expect(group.prunedNeurons).toBeGreaterThan(group.survivingNeurons);
  expect(Math.min(lasso.testAccuracy, group.testAccuracy)).toBeGreaterThan(0.95);
});

test('too much λ leaves no neuron, and one answer for every flower', async () => {
  const [strong, tooStrong] = await runsOf('too-much');
  expect(strong.survivingNeurons).toBe(1);
  expect(strong.testAccuracy).toBeGreaterThan(0.9);
  expect(tooStrong.spec.refitEpochs).toBeGreaterThan(0);
  expect(tooStrong.survivingNeurons).toBe(0);
  expect(tooStrong.trainAccuracy).toBeCloseTo(1 / 3);
  expect(tooStrong.testAccuracy).toBeCloseTo(1 / 3);
});

test('a subgradient step bounces around the zero that a proximal step reaches', async () => {
  const [subgradient, proximal] = await runsOf('proximal');
  expect({ ...subgradient.spec, update: 'proximal' }).toEqual(proximal.spec);
  expect(subgradient.survivingNeurons).toBe(15);
  expect(shareOfZeros(weightsOfSurvivors(subgradient))).toBe(0);
  expect(proximal.survivingNeurons).toBeLessThan(4);
  expect(Math.abs(proximal.testAccuracy - subgradient.testAccuracy)).toBeLessThan(0.02);
  expect((await library.train({ ...subgradient.spec, threshold: 0.03 })).survivingNeurons).toBeLessThan(4);
});

test('the contraction cost learns sooner at one rate, and bounds the error after the sigmoid', async () => {
  const [squared, contraction, faster] = await runsOf('contraction');
  expect(contraction.spec.learningRate).toBe(squared.spec.learningRate);
  expect(squared.testAccuracy).toBeLessThan(0.6);
  expect(contraction.testAccuracy).toBeGreaterThan(0.95);
  expect(faster.testAccuracy).toBeGreaterThan(0.95);
  for (const { mean } of contraction.frames) expect(mean.outputCost).toBeLessThanOrEqual(mean.trainCost / 16);
});

test('the search finds that at most four neurons fence in the disc, and two cannot', async () => {
  const [four, two, search] = await runsOf('smallest');
  const { smallest, points } = search.search;
  expect(smallest).toBeLessThanOrEqual(4);
  expect(points.find(({ size }) => size === smallest).testAccuracy).toBeGreaterThan(0.97);
  expect(four.testAccuracy).toBeGreaterThan(0.97);
  expect(two.testAccuracy).toBeLessThan(0.9);
});
