import { CATALOG } from '../data/catalog.ts';
import type { Choices, FieldName, Spec } from './fields.ts';

/** The λ at which each penalty prunes hard and costs little accuracy. */
const LAMBDA: Record<Spec['penalty'], Record<Spec['cost'], number>> = {
  none: { 'cross-entropy': 0, squared: 0, contraction: 0 },
  l2: { 'cross-entropy': 0.001, squared: 0.0001, contraction: 0.001 },
  lasso: { 'cross-entropy': 0.003, squared: 0.001, contraction: 0.003 },
  'l-half': { 'cross-entropy': 0.001, squared: 0.0003, contraction: 0.001 },
  'group-lasso': { 'cross-entropy': 0.016, squared: 0.004, contraction: 0.016 },
  'sparse-group-lasso': { 'cross-entropy': 0.003, squared: 0.001, contraction: 0.003 },
};

const isSparse = (spec: Spec) => spec.penalty !== 'none' && spec.penalty !== 'l2';

function learningRate(spec: Spec): number {
  if (spec.optimizer === 'adam') return spec.penalty === 'none' ? 0.03 : 0.1;
  return spec.optimizer === 'gd' ? 1 : 3;
}

/** Each field's default, in an order in which a rule reads only the fields above it. */
export const DEFAULTS: { [Name in FieldName]: (spec: Spec) => Spec[Name] } = {
  data: () => 'iris',
  preset: () => 'none',
  hidden: (spec) => [...CATALOG[spec.data].hidden],
  activation: () => 'sigmoid',
  cost: () => 'cross-entropy',
  penalty: () => 'group-lasso',
  update: () => 'proximal',
  optimizer: () => 'adam',
  batchSize: () => 'full',
  lambda: (spec) => LAMBDA[spec.penalty][spec.cost],
  learningRate,
  epochs: () => 1000,
  refitEpochs: (spec) => (isSparse(spec) ? Math.ceil((spec.epochs * 3) / 10) : 0),
  folds: () => 5,
  seed: () => 1,
  repeats: () => 1,
  threshold: () => 0.00099,
  scaling: () => 'min-max',
  stratify: () => true,
  testShare: () => 0.2,
  init: () => 'uniform',
  rampEpochs: (spec) => Math.floor(spec.epochs / 2),
  rampStart: () => 0.25,
  incomingL2: (spec) => (isSparse(spec) ? 0.02 : 0),
  penalizeBias: () => false,
  alpha: () => 0.5,
  momentum: () => 0.9,
  refitRate: () => 0.3,
  targetLow: () => 0.2227,
  targetHigh: () => 0.7773,
  outputRateCap: (spec) => (spec.cost === 'contraction' && spec.optimizer !== 'adam' ? 4 : 0),
};

export const PRESETS: Record<Spec['preset'], Choices> = {
  none: {},
  textbook: {},
};
