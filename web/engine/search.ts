import { mean, meanOf, standardError } from './metrics.ts';
import type { Metrics, Search } from './types.ts';

/** One job's network at one size. */
export interface PathPoint {
  epoch: number;
  lambda: number;
  metrics: Metrics;
}

type Path = readonly PathPoint[];

/** How far under the plateau a size may score. */
const TOLERANCE = 0.01;

/** A point of accuracy can be the whole of a rare class. Balanced accuracy shows that, but is noisier. */
const BALANCED_TOLERANCE = 0.03;

/** One unpruned network alone is too noisy a yardstick, so the plateau takes in the next sizes too. */
const PLATEAU_SIZES = 5;

/** Some stretch of a flat curve is always a little higher by chance, so only a rise of this much counts. */
const CLEAR_RISE = 0.02;

const at = (paths: readonly Path[], place: number) => paths.map((path) => path[place] as PathPoint);
const accuracies = (points: readonly PathPoint[]) => points.map((point) => point.metrics.testAccuracy);

/** The mean of the largest sizes, unless they overfit or learn too slowly: then that of the best stretch. */
function plateauOf(curve: number[]): number {
  // With few sizes the last ones are already past the plateau's edge.
  const width = Math.min(PLATEAU_SIZES, Math.ceil(curve.length / 3));
  const stretches = curve.slice(width - 1).map((_, start) => mean(curve.slice(start, start + width)));
  const [largest = 0] = stretches;
  const best = Math.max(...stretches);
  return best - largest > CLEAR_RISE ? best : largest;
}

/** One score along the sizes, as the mean of these paths. */
function curveOf(paths: readonly Path[], score: (metrics: Metrics) => number) {
  const curve = (paths[0] as Path).map((_, place) =>
    mean(at(paths, place).map(({ metrics }) => score(metrics))),
  );
  const plateau = plateauOf(curve);
  return { curve, plateau, loss: (place: number) => plateau - (curve[place] as number) };
}

/** Judges the sizes by the held-out accuracy of these paths. It gives places in the list of sizes. */
function judge(paths: readonly Path[]) {
  const { curve, plateau, loss } = curveOf(paths, (metrics) => metrics.testAccuracy);
  const balanced = curveOf(paths, (metrics) => metrics.balancedAccuracy ?? 0);
  const suffices = (place: number) => loss(place) <= TOLERANCE && balanced.loss(place) <= BALANCED_TOLERANCE;
  return {
    plateau,
    best: Math.max(0, curve.lastIndexOf(Math.max(...curve))),
    smallest: Math.max(0, [...curve.keys()].findLastIndex(suffices)),
  };
}

/**
 * `paths` are in the order of the jobs: the outer folds, then the inner folds of each. `chosen` has, for each
 * outer fold, its own network at the size that its inner folds picked.
 */
export function concludeSearch(sizes: Int32Array, paths: readonly Path[], folds: number) {
  const outer = paths.slice(0, paths.length / (1 + folds));
  const chosen = outer.map((path, job) => {
    const first = outer.length + job * folds;
    return path[judge(paths.slice(first, first + folds)).smallest] as PathPoint;
  });
  const { plateau, best, smallest } = judge(outer);
  const points = Array.from(sizes, (size, place) => {
    const reached = at(outer, place);
    return {
      size,
      ...meanOf(reached.map(({ epoch, lambda, metrics }) => ({ epoch, lambda, ...metrics }))),
      standardError: standardError(accuracies(reached)),
    };
  });
  const search: Search = {
    points,
    plateau,
    best: sizes[best] as number,
    smallest: sizes[smallest] as number,
  };
  return { search, chosen };
}
