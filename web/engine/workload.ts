import { CATALOG, type Shape } from '../data/catalog.ts';
import type { Spec } from '../spec/fields.ts';

/** The weights and biases of the network before any pruning. */
export function countWeights(hidden: readonly number[], { inputs, classes }: Shape): number {
  let weights = 0;
  let fanIn = inputs;
  for (const width of [...hidden, classes]) {
    weights += (fanIn + 1) * width;
    fanIn = width;
  }
  return weights;
}

/** The arithmetic of a run in which nothing is pruned: three multiply-adds a weight and row, at most. */
export function countFlop(spec: Spec, shape: Shape): number {
  const rowsAnEpoch = shape.rows * Math.max(1, spec.folds - 1) * spec.repeats;
  return 6 * countWeights(spec.hidden, shape) * rowsAnEpoch * (spec.epochs + spec.refitEpochs);
}

/** Whether a run is light enough to start without a click. */
export function startsByItself(spec: Spec): boolean {
  const entry = CATALOG[spec.data];
  return entry.downloadBytes < 2e6 && countFlop(spec, entry) < 200e9;
}
