import type { Metrics } from '../engine/types.ts';
import { formatValue } from '../spec/kinds.ts';
import type { TrainResult } from './api/train.ts';

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const count = (value: number) => String(Number(value.toFixed(1)));
const plural = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;
const accuracies = (metrics: Metrics) =>
  `${percent(metrics.testAccuracy)} held out, ${percent(metrics.trainAccuracy)} in training`;

/** A result as a person reads it. */
export function describeResult(result: TrainResult): string {
  const { spec, data, beforeRefit } = result;
  const penalty = spec.penalty === 'none' ? 'no penalty' : `${spec.penalty} at λ ${spec.lambda}`;
  const rows: [string, string | null][] = [
    ['Data', `${spec.data}: ${data.rows} rows, ${data.inputs} inputs, ${data.classes} classes`],
    ['Network', `hidden ${formatValue(spec.hidden)}, ${spec.activation}, ${spec.cost} cost, ${penalty}`],
    ['Mean of', `${plural(spec.folds, 'fold')} × ${plural(spec.repeats, 'repeat')}`],
    [
      'Neurons',
      `${count(result.survivingNeurons + result.prunedNeurons)} → ${count(result.survivingNeurons)}`,
    ],
    ['Weights', `${result.totalWeights} → ${count(result.totalWeights - result.prunedWeights)}`],
    ['Accuracy', accuracies(result)],
    ['Before refit', beforeRefit && accuracies(beforeRefit)],
    ['Cost', `${result.testCost.toPrecision(3)} held out, ${result.trainCost.toPrecision(3)} in training`],
    ['Gradient norm', result.gradientNorm.toPrecision(3)],
    ['Time', `${result.seconds.toFixed(3)} s`],
    ['Fingerprint', result.fingerprint],
    ['Link', result.link],
  ];
  return rows.flatMap(([label, text]) => (text ? label.padEnd(15) + text : [])).join('\n');
}
