// A piece of work is `{ choices, dataset }`: one network, one split, and the step that every library has.

import { resolveSpec } from '../../../web/spec/resolve.ts';
import { builtIn, mnist, synthetic } from './datasets.js';

const PLAIN = {
  activation: 'sigmoid',
  cost: 'squared',
  penalty: 'none',
  optimizer: 'gd',
  // Short enough that the cost falls from the first steps on, under every cost.
  learningRate: 0.2,
  folds: 1,
  refitEpochs: 0,
};

const LARGE = { ...PLAIN, scaling: 'shared-range', init: 'glorot' };

export async function irisWork() {
  return { choices: { ...PLAIN, data: 'iris', hidden: [15] }, dataset: await builtIn('iris') };
}

export async function ionosphereWork() {
  return { choices: { ...PLAIN, data: 'ionosphere', hidden: [49] }, dataset: await builtIn('ionosphere') };
}

export async function mnistWork(effort) {
  const choices = { ...LARGE, data: 'mnist', hidden: [300, 100], batchSize: 128 };
  return { choices, dataset: await mnist(effort) };
}

/** `widths` runs from the inputs to the outputs. */
export function syntheticWork({ widths, rows, batchSize }) {
  // Wide layers and small batches both need a short step to keep the cost falling.
  const forNoise = batchSize === 'full' ? 1 : Math.min(1, batchSize / 16);
  const learningRate = forNoise * Math.min(0.5, 8 / Math.max(...widths));
  return {
    choices: { ...LARGE, hidden: widths.slice(1, -1), batchSize, learningRate },
    dataset: synthetic({ rows, inputs: widths[0], classes: widths.at(-1) }),
  };
}

/** The sizes of a piece of work. A last, short batch counts as its share of a step. */
export function sizesOf({ choices, dataset }) {
  const spec = resolveSpec(choices);
  const { labels, testRows, inputNames, classNames } = dataset;
  const rows = labels.length - (testRows || Math.round(labels.length * spec.testShare));
  const batch = spec.batchSize === 'full' ? rows : Math.min(rows, spec.batchSize);
  const widths = [inputNames.length, ...spec.hidden, classNames.length];
  // Three products a layer, forward, backward and gradient, but nothing goes back through the first.
  const multiplyAdds = spec.hidden.reduce(
    (sum, width, at) => sum + 3 * width * widths[at + 2],
    2 * widths[0] * widths[1],
  );
  return { spec, widths, rows, batch, stepsAnEpoch: rows / batch, flopAStep: 2 * multiplyAdds * batch };
}

export function describe(work) {
  const { widths, rows, batch } = sizesOf(work);
  return `${widths.join('-')}, ${batch === rows ? `all ${rows} rows` : `batch ${batch}`}`;
}
