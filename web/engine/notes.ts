import type { Dataset } from '../data/dataset.ts';
import type { Spec } from '../spec/fields.ts';
import type { FoldResult, Metrics, Note } from './types.ts';

const OVERFIT_GAP = 0.15;

function inFolds(count: number, total: number): string {
  if (total === 1) return '';
  return count === total ? ' in every fold' : ` in ${count} of ${total} folds`;
}

export interface Evidence {
  spec: Spec;
  dataset: Dataset;
  classCounts: number[];
  perFold: FoldResult[];
  first: Metrics;
  last: Metrics;
}

/** Says what went wrong in a run, if anything did, and what to try. */
export function explain({ spec, perFold, first, last }: Evidence): Note[] {
  const notes: Note[] = [];
  const lowerRate = `Try a learning rate below ${spec.learningRate}.`;

  const stops = perFold.flatMap(({ divergedAt }) => divergedAt ?? []);
  if (stops.length > 0) {
    const epoch = Number(stops.reduce((a, b) => Math.min(a, b)).toFixed(2));
    notes.push({
      kind: 'diverged',
      message: `Training diverged${inFolds(stops.length, perFold.length)} and was stopped, first after epoch ${epoch}: the steps were so large that the cost blew up. The figures are those of the last finite state. ${lowerRate}`,
    });
  }

  const collapsed = perFold.filter(({ hidden }) => hidden.includes(0)).length;
  if (collapsed > 0) {
    const remedy = spec.lambda > 0 && spec.penalty !== 'none' ? `λ below ${spec.lambda}` : 'lower threshold';
    notes.push({
      kind: 'collapsed',
      message: `Every neuron of a hidden layer was pruned${inFolds(collapsed, perFold.length)}, so the network ignores its inputs and gives one answer for all rows. Try a ${remedy}.`,
    });
  }

  if (notes.length === 0 && last.trainCost > 1.5 * first.trainCost) {
    notes.push({
      kind: 'not-learning',
      message: `The training cost ended higher than it began: the steps overshoot. ${lowerRate}`,
    });
  }
  // With noisy labels a sound network does better on the true, held-out ones than on those it trains on.
  const gap = last.trainAccuracy - last.testAccuracy + spec.labelNoise;
  if (notes.length === 0 && gap > OVERFIT_GAP && last.testCost > 1.5 * last.trainCost) {
    const remedy = spec.penalty === 'none' ? 'group Lasso' : `a λ above ${spec.lambda}`;
    notes.push({
      kind: 'overfit',
      message: `The network overfits: it has learned its training rows by heart, and does much worse on others. Try ${remedy}, or early stopping.`,
    });
  }
  return notes;
}
