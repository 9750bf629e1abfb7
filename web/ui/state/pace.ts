import type { Result } from '../../engine/types.ts';
import { countFlop } from '../../engine/workload.ts';
import type { Spec } from '../../spec/fields.ts';
import { shapeOf } from './datasets.ts';

/** A cautious guess for each core, until a run has been timed. */
const FLOP_A_SECOND = 15e9;
const MOST_CORES = 8;
/** A shorter run is mostly start-up. */
const SHORTEST_SECONDS = 0.01;
const REMEMBERED = 30;

const timed: { flop: number; seconds: number }[] = [];

export function recordPace({ spec, data, seconds }: Result): void {
  if (seconds >= SHORTEST_SECONDS) timed.unshift({ flop: countFlop(spec, data), seconds });
  timed.length = Math.min(timed.length, REMEMBERED);
}

/** Goes by the timed run that is nearest in size, as large runs get more out of a core than small ones. */
export function estimateSeconds(spec: Spec): number {
  const flop = countFlop(spec, shapeOf(spec));
  const distance = (run: { flop: number }) => Math.abs(Math.log(run.flop / flop));
  const [nearest] = timed.toSorted((a, b) => distance(a) - distance(b));
  if (nearest) return (nearest.seconds * flop) / nearest.flop;
  return flop / (FLOP_A_SECOND * Math.min(MOST_CORES, navigator.hardwareConcurrency || 1));
}
