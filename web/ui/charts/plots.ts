import type { CommonMetric } from '../../engine/types.ts';
import { countWeights } from '../../engine/workload.ts';
import type { Spec } from '../../spec/fields.ts';
import { count, figure, percent, totalNeurons } from '../format.ts';
import { shapeOf } from '../state/datasets.ts';

export interface Series {
  metric: CommonMetric;
  label: string;
  /** A second series is grey and dashed, so that the two differ by more than colour. */
  style: 'first' | 'second';
}

/** A chart of some metrics against epoch. */
export interface Plot {
  title: string;
  series: Series[];
  format(value: number): string;
  formatTick(value: number): string;
  /** How many there are in all, for a chart that counts. */
  total?(spec: Spec): number;
  /** The ends of the axis. One that is left out follows the data. */
  range: { min?: number; suggestedMin?: number; max?: number };
}

const heldOutAndTraining = (heldOut: CommonMetric, training: CommonMetric): Series[] => [
  { metric: heldOut, label: 'Held out', style: 'first' },
  { metric: training, label: 'Training', style: 'second' },
];

export const PLOTS = {
  neurons: {
    title: 'Pruned neurons',
    series: [{ metric: 'prunedNeurons', label: 'Mean', style: 'first' }],
    format: count,
    formatTick: count,
    total: totalNeurons,
    range: { min: 0 },
  },
  weights: {
    title: 'Pruned weights',
    series: [{ metric: 'prunedWeights', label: 'Mean', style: 'first' }],
    format: count,
    formatTick: count,
    total: (spec) => countWeights(spec.hidden, shapeOf(spec)),
    range: { min: 0 },
  },
  accuracy: {
    title: 'Accuracy',
    series: heldOutAndTraining('testAccuracy', 'trainAccuracy'),
    format: percent,
    formatTick: (share) => `${count(share * 100)}%`,
    range: { suggestedMin: 0.5, max: 1 },
  },
  cost: {
    title: 'Cost',
    series: heldOutAndTraining('testCost', 'trainCost'),
    format: figure,
    formatTick: (cost) => (cost < 10_000 ? String(Number(cost.toPrecision(3))) : cost.toExponential(1)),
    range: { min: 0 },
  },
} satisfies Record<string, Plot>;
