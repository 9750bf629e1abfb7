import type { Result } from '../../engine/types.ts';
import { InputError } from '../../spec/errors.ts';
import { type LooseChoices, resolveSpec } from '../../spec/resolve.ts';
import { EXPERIMENTS, type Experiment, isExperiment, TEST_ERRORS } from './published.ts';
import { bestOf } from './selection.ts';
import { type CurvePoint, pointOf, runsOf, type StudyOptions, type Trainer } from './study.ts';

/** The short form's steps: four passes over MNIST, or as many as take notMNIST's far larger network as long. */
export const shortSteps = (experiment: Experiment) => (experiment === 'notmnist' ? 40 : 2400);

/** The rates that a fair comparison tries, as multiples of the preset's. */
const RATE_FACTORS = [0.5, 1, 2, 4, 8, 16];

const COSTS = [
  { cost: 'squared', label: 'Classical' },
  { cost: 'contraction', label: 'Contraction' },
] as const;

export interface ComparisonChoices extends LooseChoices {
  /** Trains for the paper's number of steps, in place of the short form's. */
  full?: boolean | undefined;
  /** Gives each cost its own best η, in place of the same one. */
  fair?: boolean | undefined;
}

export type Side<R extends Result = Result> = (typeof COSTS)[number] & {
  publishedError: number;
  /** The short runs that chose η, in a fair comparison. */
  trials: { learningRate: number; steps: number; trainAccuracy: number }[];
  curve: CurvePoint[];
  /** Null until it has finished. */
  result: R | null;
};

export interface Comparison<R extends Result = Result> {
  experiment: Experiment;
  fair: boolean;
  steps: number;
  /** The classical cost, then the contraction cost. */
  sides: Side<R>[];
}

/** Trains one of the contraction paper's networks under both costs: at once on two labs, or in turn on one. */
export async function compareCosts<R extends Result>(
  labs: readonly Trainer<R>[],
  experiment: string,
  { full = false, fair = false, ...choices }: ComparisonChoices = {},
  options: StudyOptions<Comparison<R>> = {},
): Promise<Comparison<R>> {
  if (!isExperiment(experiment)) {
    throw new InputError(`experiment must be one of ${EXPERIMENTS.join(', ')}, not "${experiment}".`);
  }
  if (experiment === 'notmnist' && choices.data === undefined) {
    throw new InputError('notMNIST is not built in: give its IDX files as the data and the labels.', 'data');
  }
  const short = shortSteps(experiment);
  const shared = { ...choices, preset: experiment, steps: choices.steps ?? (full ? undefined : short) };
  const { steps, learningRate } = resolveSpec(shared);
  if (steps === 0) throw new InputError('steps must be at least 1 in a comparison of costs.', 'steps');
  const trialSteps = Math.min(steps, Math.ceil(Math.max(short / 4, steps / 20)));
  const trialRates = fair ? RATE_FACTORS.map((factor) => factor * learningRate) : [];
  const nextRun = runsOf(options, COSTS.length * (steps + trialRates.length * trialSteps));

  const sides = COSTS.map(
    (side): Side<R> => ({
      ...side,
      publishedError: TEST_ERRORS[experiment][side.cost],
      trials: [],
      curve: [],
      result: null,
    }),
  );
  const report = () => ({ experiment, fair, steps, sides: sides.map((side) => ({ ...side })) });
  const update = (side: Side<R>, change: Partial<Side<R>>) => {
    Object.assign(side, change);
    options.onUpdate?.(report());
  };

  const runSide = async (side: Side<R>, place: number) => {
    const lab = labs[place % labs.length] as Trainer<R>;
    const own = { ...shared, cost: side.cost };
    for (const rate of trialRates) {
      const trial = { learningRate: rate, steps: trialSteps };
      const { trainAccuracy } = await lab.train({ ...own, ...trial }, nextRun(trialSteps));
      update(side, { trials: [...side.trials, { ...trial, trainAccuracy }] });
    }
    // By the training rows, so that the test rows choose nothing.
    const best = fair ? bestOf(side.trials, (trial) => trial.trainAccuracy).learningRate : learningRate;
    const result = await lab.train(
      { ...own, learningRate: best },
      { ...nextRun(steps), onFrame: (frame) => update(side, { curve: [...side.curve, pointOf(frame)] }) },
    );
    update(side, { result });
  };
  await Promise.all(sides.map(runSide));
  return report();
}
