import type { Dataset } from '../data/dataset.ts';
import { listed, shown } from '../data/table/wording.ts';
import { counted, percent } from '../format.ts';
import { readEvents } from '../spec/events.ts';
import type { Spec } from '../spec/fields.ts';
import type { FoldResult, Metrics, Note } from './types.ts';

const OVERFIT_GAP = 0.15;

/** From this ratio of the commonest class to the rarest, plain accuracy flatters. */
const UNBALANCED_RATIO = 3;

function inFolds(count: number, total: number): string {
  if (total === 1) return '';
  return count === total ? ' in every fold' : ` in ${count} of ${total} folds`;
}

/** The highest value that a setting had, counting those set in mid-run. */
function highest(spec: Spec, kind: 'lambda' | 'rate', atFirst: number): number {
  return Math.max(
    atFirst,
    ...readEvents(spec.events).flatMap((event) => (event.kind === kind ? event.value : [])),
  );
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
function onTraining({ spec, perFold, first, last }: Evidence): Note[] {
  const notes: Note[] = [];
  const lowerRate = `Try a learning rate below ${highest(spec, 'rate', spec.learningRate)}.`;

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
    const remedy =
      spec.lambda > 0 && spec.penalty !== 'none'
        ? `λ below ${highest(spec, 'lambda', spec.lambda)}`
        : 'lower threshold';
    const doubt = spec.dataHash ? ' If that does not help, the inputs may say nothing about the target.' : '';
    notes.push({
      kind: 'collapsed',
      message: `Every neuron of a hidden layer was pruned${inFolds(collapsed, perFold.length)}, so the network ignores its inputs and gives one answer for all rows. Try a ${remedy}.${doubt}`,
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
    // A search sets λ itself, and takes no early stopping.
    const advice =
      spec.task === 'prune' ? 'Try more rows, or fewer inputs.' : `Try ${remedy}, or early stopping.`;
    notes.push({
      kind: 'overfit',
      message: `The network overfits: it has learned its training rows by heart, and does much worse on others. ${advice}`,
    });
  }
  return notes;
}

function onClasses({ spec, dataset, classCounts, last }: Evidence): string[] {
  const messages: string[] = [];
  const nameOf = (label: number) => shown(dataset.classNames[label] as string);
  const fewest = Math.max(2, spec.folds);
  const rare = classCounts.flatMap((count, label) =>
    count < fewest ? `${nameOf(label)} (${counted(count, 'row')})` : [],
  );
  if (rare.length > 0) {
    const subject = rare.length === 1 ? 'One class has' : `${rare.length} classes have`;
    const lack = spec.folds > 1 ? `fewer rows than the ${spec.folds} folds` : 'too few rows to split';
    messages.push(
      `${subject} ${lack}, so the score says little there: ${listed(rare)}. Add rows if you can.`,
    );
  }
  const most = Math.max(...classCounts);
  if (last.balancedAccuracy !== undefined && most >= UNBALANCED_RATIO * Math.min(...classCounts)) {
    messages.push(
      `The classes are unbalanced: always answering ${nameOf(classCounts.indexOf(most))} scores ${percent(most / dataset.labels.length)}. Balanced accuracy, which weighs every class alike, is ${percent(last.balancedAccuracy)}.`,
    );
  }
  return messages;
}

/** What the user should know of a run, and of data that they brought or chose the columns of. */
export function explain(evidence: Evidence): Note[] {
  const onData = evidence.spec.dataHash ? [...evidence.dataset.notes, ...onClasses(evidence)] : [];
  return [...onTraining(evidence), ...onData.map((message): Note => ({ kind: 'data', message }))];
}
