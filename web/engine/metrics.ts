import type { Spec } from '../spec/fields.ts';
import { METRIC_NAMES } from './core.ts';
import type { Metrics, Result } from './types.ts';

export const METRIC_COUNT = METRIC_NAMES.length;

/** Builds metrics from their places in the core's list. */
export type MetricsReader = (value: (place: number) => number) => Metrics;

/** Leaves out the metrics that mean nothing for this run. */
export function metricsReader(spec: Spec, realTarget: boolean): MetricsReader {
  const unused: (keyof Metrics)[] = realTarget ? ['balancedAccuracy'] : ['trainRmse', 'testRmse'];
  if (realTarget || spec.cost !== 'contraction') unused.push('outputCost');
  const used = [...METRIC_NAMES.entries()].filter(([, name]) => !unused.includes(name));
  return (value) => {
    const metrics = {} as Metrics;
    for (const [place, name] of used) metrics[name] = value(place);
    return metrics;
  };
}

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** The mean of each figure over records that all have the same figures. */
export function meanOf<Figures extends object>(records: readonly Figures[]): Figures {
  const names = Object.keys(records[0] ?? {}) as (keyof Figures)[];
  const means = names.map((name) => [name, mean(records.map((record) => record[name] as number))]);
  return Object.fromEntries(means) as Figures;
}

export function standardError(values: readonly number[]): number {
  const centre = mean(values);
  const variance = mean(values.map((value) => (value - centre) ** 2));
  return Math.sqrt(variance / Math.max(1, values.length - 1));
}

export const survivingWeights = ({ totalWeights }: Result, { prunedWeights }: Metrics) =>
  totalWeights - prunedWeights;
