import { DATA_NAMES } from '../data/catalog.ts';
import { type Kind, oneOf, orWord, real, whole, widths, yesOrNo } from './kinds.ts';

export interface Field<T = unknown> {
  kind: Kind<T>;
  label: string;
  help: string;
  /** The field's key in a link, where that is shorter than its name. Links in the wild depend on it. */
  linkKey?: string;
  /** Whether the field has any effect on a run. Left out, it always has. */
  appliesTo?: (spec: Readonly<Record<string, unknown>>) => boolean;
}

const penalized: Field['appliesTo'] = (spec) => spec.penalty !== 'none';
const contraction: Field['appliesTo'] = (spec) => spec.cost === 'contraction';

/** The one table behind validation, the page's controls, the command's flags and the link. */
const TABLE = {
  data: { kind: oneOf(...DATA_NAMES), label: 'Data set', help: 'The table to learn from.' },
  preset: {
    kind: oneOf('none', 'textbook'),
    label: 'Preset',
    help: 'Textbook keeps λ constant, adds no incoming L2, does not refit, and lets no value follow another.',
  },
  hidden: {
    kind: widths(12, 10_000),
    label: 'Hidden layers',
    help: 'Neurons in each hidden layer, such as 15 or 300,100.',
  },
  activation: {
    kind: oneOf('sigmoid', 'tanh', 'relu', 'linear'),
    label: 'Activation',
    help: 'The function that each hidden neuron applies.',
  },
  cost: {
    kind: oneOf('cross-entropy', 'squared', 'contraction'),
    label: 'Cost',
    help: 'How a wrong output is scored.',
  },
  penalty: {
    kind: oneOf('none', 'l2', 'lasso', 'l-half', 'group-lasso', 'sparse-group-lasso'),
    label: 'Regularizer',
    help: 'The penalty on the weights. Group Lasso removes whole neurons; Lasso and L1/2 remove single weights.',
  },
  lambda: {
    kind: real(0, 1_000_000),
    label: 'Strength λ',
    help: 'The weight of the penalty. More prunes more.',
    appliesTo: penalized,
  },
  optimizer: {
    kind: oneOf('gd', 'momentum', 'adam'),
    label: 'Optimizer',
    help: 'How a gradient becomes a step.',
  },
  learningRate: { kind: real(1e-9, 1e9), label: 'Learning rate η', help: 'The size of a step.' },
  update: {
    kind: oneOf('proximal', 'subgradient'),
    label: 'Update',
    help: 'Proximal steps reach exact zeros. Subgradient steps, as in the group Lasso paper, only come near.',
    appliesTo: penalized,
  },
  epochs: { kind: whole(1, 10_000_000), label: 'Epochs', help: 'Passes over the training rows.' },
  refitEpochs: {
    kind: whole(0, 10_000_000),
    label: 'Refit epochs',
    help: 'Further passes with no penalty, in which whatever was pruned stays pruned.',
  },
  batchSize: {
    kind: orWord(whole(1, 10_000_000), 'full'),
    label: 'Batch size',
    help: 'Rows in one step: full for all of them, 1 for single samples.',
  },
  folds: {
    kind: whole(1, 1000),
    label: 'Folds',
    help: 'Cross-validation folds. 1 is a single split, the data set’s own where it has one.',
  },
  seed: {
    kind: whole(0, 4_294_967_295),
    label: 'Seed',
    help: 'Fixes the folds, the first weights and the order of the batches.',
  },
  repeats: {
    kind: whole(1, 1000),
    label: 'Repeats',
    help: 'Runs the whole experiment again with the next seeds, and averages.',
  },
  threshold: {
    kind: real(0, 1_000_000),
    label: 'Threshold',
    help: 'A weight, or a neuron’s outgoing norm, at or under this counts as pruned.',
  },
  scaling: {
    kind: oneOf('min-max', 'standard', 'shared-range', 'none'),
    label: 'Scaling',
    help: 'Fitted on the training rows. Shared range is one min-max for all columns, as suits pixels.',
    linkKey: 'sc',
  },
  stratify: {
    kind: yesOrNo,
    label: 'Stratify',
    help: 'Gives every fold the same mix of classes.',
    linkKey: 'st',
  },
  testShare: {
    kind: real(0.01, 0.99),
    label: 'Held-out share',
    help: 'The rows held out by a single split, where the data set has no split of its own.',
    linkKey: 'ts',
    appliesTo: (spec) => spec.folds === 1,
  },
  init: {
    kind: oneOf('uniform', 'glorot'),
    label: 'First weights',
    help: 'Uniform draws from ±0.5. Glorot narrows the range for wide layers and starts biases at 0.',
    linkKey: 'in',
  },
  rampEpochs: {
    kind: whole(0, 10_000_000),
    label: 'Ramp epochs',
    help: 'λ grows geometrically to its full value over this many epochs. 0 keeps it constant.',
    linkKey: 're',
    appliesTo: penalized,
  },
  rampStart: {
    kind: real(0.000001, 1),
    label: 'Ramp start',
    help: 'The share of λ in force at the first epoch.',
    linkKey: 'rs',
    appliesTo: (spec) => penalized(spec) && spec.rampEpochs !== 0,
  },
  incomingL2: {
    kind: real(0, 1000),
    label: 'Incoming L2',
    help: 'L2 on the weights into hidden neurons, as a share of λ, so that they cannot grow to dodge the penalty.',
    linkKey: 'il',
    appliesTo: penalized,
  },
  penalizeBias: {
    kind: yesOrNo,
    label: 'Penalize biases',
    help: 'Treats biases like any other weight.',
    linkKey: 'pb',
    appliesTo: penalized,
  },
  alpha: {
    kind: real(0, 1),
    label: 'Lasso share α',
    help: 'Sparse group Lasso is α Lasso plus (1 − α) group Lasso.',
    linkKey: 'al',
    appliesTo: (spec) => spec.penalty === 'sparse-group-lasso',
  },
  momentum: {
    kind: real(0, 0.9999),
    label: 'Momentum β',
    help: 'The share of the running mean of gradients that each step keeps.',
    linkKey: 'mo',
    appliesTo: (spec) => spec.optimizer !== 'gd',
  },
  refitRate: {
    kind: real(0.000001, 1000),
    label: 'Refit rate',
    help: 'The refit’s learning rate, as a share of η.',
    linkKey: 'rr',
    appliesTo: (spec) => spec.refitEpochs !== 0,
  },
  targetLow: {
    kind: real(0.000001, 0.999999),
    label: 'Low target',
    help: 'What the contraction cost puts in place of a target of 0.',
    linkKey: 'tl',
    appliesTo: contraction,
  },
  targetHigh: {
    kind: real(0.000001, 0.999999),
    label: 'High target',
    help: 'What the contraction cost puts in place of a target of 1.',
    linkKey: 'th',
    appliesTo: contraction,
  },
  outputRateCap: {
    kind: real(0, 1_000_000),
    label: 'Output rate cap',
    help: 'Holds the output layer’s rate to this over its input count, which keeps a linear output stable. 0 is no cap.',
    linkKey: 'oc',
  },
} satisfies Record<string, Field>;

export type FieldName = keyof typeof TABLE;

/** Every setting of a run. With the data, it fixes the result to the bit. */
export type Spec = { version: 1 } & {
  [Name in FieldName]: (typeof TABLE)[Name]['kind'] extends Kind<infer T> ? T : never;
};

/** The fields that a user set. The rest come from the preset and the defaults. */
export type Choices = Partial<Omit<Spec, 'version'>>;

export const FIELDS: Readonly<Record<FieldName, Field>> = TABLE;
export const FIELD_NAMES = Object.keys(TABLE) as FieldName[];
