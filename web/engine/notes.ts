import type { Spec } from '../spec/fields.ts';
import type { FoldResult, Metrics, Note } from './types.ts';

function inFolds(count: number, total: number): string {
  if (total === 1) return '';
  return count === total ? ' in every fold' : ` in ${count} of ${total} folds`;
}

/** Says what went wrong in a run, if anything did, and what to try. */
export function explain(spec: Spec, perFold: FoldResult[], first: Metrics, last: Metrics): Note[] {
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
  return notes;
}
