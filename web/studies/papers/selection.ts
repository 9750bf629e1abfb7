import { mean } from '../../engine/metrics.ts';
import type { FoldResult, Result } from '../../engine/types.ts';
import type { LooseChoices } from '../../spec/resolve.ts';
import { runsOf, type StudyOptions, type Trainer } from './study.ts';
import { figuresOf } from './tables.ts';

/** The paper lists no candidates. These span its choices: η from 0.04 to 0.08, λ from 0.007 to 0.03. */
const RATES = [0.01, 0.02, 0.04, 0.08, 0.16];
const LAMBDAS = [0.001, 0.002, 0.004, 0.008, 0.016, 0.032, 0.064, 0.128];

/** Accuracy has degraded once it is more than this under that of the unpenalized network. */
export const TOLERANCE = 0.02;

export interface Selection<R extends Result = Result> {
  /** Each η at λ = 0. */
  rates: R[];
  /** Each λ at the chosen η, up to the first that degrades the accuracy. */
  lambdas: R[];
  /** Null until the procedure has ended. */
  chosen: {
    learningRate: number;
    lambda: number;
    result: R;
    /** The mean accuracy of each fold at the λ that the other folds' scores choose. */
    crossCheckedAccuracy: number;
  } | null;
}

/** The first of the items with the highest score. */
export function bestOf<T>(items: readonly T[], score: (item: T) => number): T {
  return items.reduce((best, item) => (score(item) > score(best) ? item : best));
}

const accuracyOn = (result: Result, counts: (fold: FoldResult) => boolean) =>
  mean(result.perFold.filter(counts).map(({ testAccuracy }) => testAccuracy));

/** Of a path that starts at λ = 0: the run that prunes most before the accuracy first degrades. */
function judge<R extends Result>(path: readonly R[], counts: (fold: FoldResult) => boolean) {
  const floor = accuracyOn(path[0] as R, counts) - TOLERANCE - 1e-9;
  const end = path.findIndex((result) => accuracyOn(result, counts) < floor);
  const sound = end < 0 ? path : path.slice(0, end);
  return { degraded: end >= 0, best: bestOf(sound, (result) => figuresOf(result).prunedNeurons) };
}

/** Section 2.4 of the group Lasso paper: picks η at λ = 0, then raises λ until the accuracy degrades. */
export async function selectAsThePaper<R extends Result>(
  lab: Trainer<R>,
  choices: LooseChoices,
  options: StudyOptions<Selection<R>> = {},
): Promise<Selection<R>> {
  const nextRun = runsOf(options, RATES.length + LAMBDAS.length);
  const rates: R[] = [];
  const lambdas: R[] = [];
  const announce = () => options.onUpdate?.({ rates: [...rates], lambdas: [...lambdas], chosen: null });

  for (const learningRate of RATES) {
    rates.push(await lab.train({ ...choices, penalty: 'none', lambda: 0, learningRate }, nextRun()));
    announce();
  }
  // "The best learning" is judged on the training rows. A dead neuron bounces by about ηλ/2 and then escapes
  // the threshold, so of the rates that learn about equally well the lowest is best.
  const top = Math.max(...rates.map(({ trainAccuracy }) => trainAccuracy));
  const baseline = rates.find(({ trainAccuracy }) => trainAccuracy >= top - TOLERANCE / 2) as R;
  const { learningRate, folds } = baseline.spec;

  const foldNumbers = Array.from({ length: folds }, (_, index) => index + 1);
  const judgeAll = () => judge([baseline, ...lambdas], () => true);
  const judgeWithout = (left: number) => judge([baseline, ...lambdas], ({ fold }) => fold !== left);
  for (const lambda of LAMBDAS) {
    lambdas.push(await lab.train({ ...choices, penalty: 'group-lasso', lambda, learningRate }, nextRun()));
    announce();
    if ([judgeAll(), ...foldNumbers.map(judgeWithout)].every(({ degraded }) => degraded)) break;
  }
  options.onProgress?.(1);

  const result = judgeAll().best;
  const crossCheckedAccuracy = mean(
    foldNumbers.map((left) => accuracyOn(judgeWithout(left).best, ({ fold }) => fold === left)),
  );
  return {
    rates,
    lambdas,
    chosen: { learningRate, lambda: result.spec.lambda, result, crossCheckedAccuracy },
  };
}
