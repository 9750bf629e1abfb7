import type { Shape } from '../../data/catalog.ts';
import type { Result } from '../../engine/types.ts';
import { countFlop, countJobs, countWeights } from '../../engine/workload.ts';
import type { Spec } from '../../spec/fields.ts';
import { shapeOf } from './datasets.ts';

/** What a typical core makes of `countFlop` with a large network, which sheds some of that work as it prunes. */
const FLOP_A_SECOND = 90e9;
/** A network of this many weights gets half of that speed, as its activations cost as much as its products. */
const HALF_SPEED_WEIGHTS = 600;
const MOST_CORES = 8;

/** Sums over the runs so far. Both start above zero, so that one short run, mostly start-up, counts for little. */
const total = { measured: 0.25, typical: 0.25 };

function typicalSeconds(spec: Spec, shape: Shape): number {
  const weights = countWeights(spec.hidden, shape);
  // Only threads can share one network's work.
  const parts = crossOriginIsolated ? MOST_CORES : countJobs(spec);
  const cores = Math.min(MOST_CORES, parts, navigator.hardwareConcurrency || 1);
  return (countFlop(spec, shape) * (1 + HALF_SPEED_WEIGHTS / weights)) / (FLOP_A_SECOND * cores);
}

export function recordPace({ spec, data, seconds }: Result): void {
  total.measured += seconds;
  total.typical += typicalSeconds(spec, data);
}

/** The time on a typical machine, corrected by how this one has done. */
export const estimateSeconds = (spec: Spec) =>
  (typicalSeconds(spec, shapeOf(spec)) * total.measured) / total.typical;
