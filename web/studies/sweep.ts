import { standardError, survivingWeights } from '../engine/metrics.ts';
import type { Result, RunOptions } from '../engine/types.ts';
import { InputError } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { resolveSpec } from '../spec/resolve.ts';

/** One ordinary run of a sweep. */
export interface SweepPoint extends Result {
  lambda: number;
  survivingWeights: number;
  /** The standard error of `testAccuracy`. */
  standardError: number;
}

export interface SweepOptions extends Omit<RunOptions, 'onFrame'> {
  /** Unless told, 1, 2, 5, 10, … from a hundredth of the penalty's default λ to a hundred times it. */
  lambdas?: readonly (number | string)[] | undefined;
  onPoint?: ((point: SweepPoint) => void) | undefined;
}

const REACH = 100;

function lambdasAround(centre: number): number[] {
  const decades = Array.from({ length: 19 }, (_, place) => place - 12);
  return decades
    .flatMap((decade) => [1, 2, 5].map((digit) => Number(`${digit}e${decade}`)))
    .filter((lambda) => lambda >= (0.999 * centre) / REACH && lambda <= 1.001 * centre * REACH);
}

/** The choices with no search in them, and λ at the default that a sweep is centred on. */
export const sweepChoices = <C extends object>(choices: C) => ({
  ...choices,
  task: 'train',
  keepNeurons: 0,
  lambda: undefined,
});

/** Trains `usual` from the start at each λ, on the same folds and first weights. */
export async function sweepLambda<R extends Result>(
  usual: Spec,
  train: (spec: Spec, options: RunOptions) => Promise<R>,
  { lambdas, onPoint, onProgress, ...options }: SweepOptions = {},
): Promise<(R & SweepPoint)[]> {
  const { penalty, cost } = usual;
  if (penalty === 'none') throw new InputError('penalty must not be none in a sweep of λ.', 'penalty');
  const centre = usual.lambda || resolveSpec({ penalty, cost }).lambda;
  // Every λ is checked before the first one runs.
  const specs = (lambdas ?? lambdasAround(centre)).map((lambda) => resolveSpec({ ...usual, lambda }));

  const points: (R & SweepPoint)[] = [];
  for (const spec of specs.toSorted((a, b) => a.lambda - b.lambda)) {
    const result = await train(spec, {
      ...options,
      onProgress: (share) => onProgress?.((points.length + share) / specs.length),
    });
    const point = {
      lambda: spec.lambda,
      survivingWeights: survivingWeights(result, result),
      standardError: standardError(result.perFold.map((fold) => fold.testAccuracy)),
      ...result,
    };
    points.push(point);
    onPoint?.(point);
  }
  return points;
}
