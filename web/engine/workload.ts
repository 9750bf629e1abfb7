import { entryOf, expectedShape, type Shape } from '../data/catalog.ts';
import type { Spec } from '../spec/fields.ts';

/** The weights and biases of the network before any pruning. */
export function countWeights(hidden: readonly number[], { inputs, classes }: Shape): number {
  let weights = 0;
  let fanIn = inputs;
  for (const width of [...hidden, Math.max(1, classes)]) {
    weights += (fanIn + 1) * width;
    fanIn = width;
  }
  return weights;
}

/** The networks that a run trains. A size search has inner folds inside each fold. */
export function countJobs({ folds, repeats, task }: Spec): number {
  return folds * repeats * (task === 'prune' ? 1 + folds : 1);
}

/** The arithmetic of a run in which nothing is pruned: three multiply-adds a weight and row, at most. */
export function countFlop(spec: Spec, shape: Shape): number {
  const rows = shape.rows * (spec.folds > 1 ? 1 - 1 / spec.folds : 1);
  const batch = spec.batchSize === 'full' ? rows : Math.min(rows, spec.batchSize);
  const steps = (spec.steps || (spec.epochs * rows) / batch) + (spec.refitEpochs * rows) / batch;
  // An update costs about as much as four rows, and a step has a fixed cost too.
  return (6 * countWeights(spec.hidden, shape) * (batch + 4) + 10_000) * steps * countJobs(spec);
}

/** What may start without a click. */
export const UNASKED = { flop: 200e9, weights: 1e6, jobs: 2000, downloadBytes: 2e6 };

/** Whether a run is short and small, or within `times` as much. */
export function isLight(spec: Spec, shape: Shape, times = 1): boolean {
  return (
    countFlop(spec, shape) < times * UNASKED.flop &&
    countWeights(spec.hidden, shape) < times * UNASKED.weights &&
    countJobs(spec) < times * UNASKED.jobs
  );
}

export function startsByItself(spec: Spec, shape = expectedShape(spec)): boolean {
  return (entryOf(spec.data)?.downloadBytes ?? 0) < UNASKED.downloadBytes && isLight(spec, shape);
}
