import { oneOf, real, whole, widths, yesOrNo } from '../kinds.ts';
import { penalized } from './field.ts';

const contraction = (spec) => spec.cost === 'contraction';
/** The network and its objective. */
export const NETWORK_FIELDS = {
  hidden: {
    kind: widths(12, 10000),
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
    kind: real(0, 1000000),
    label: 'Strength λ',
    help: 'The weight of the penalty. More prunes more.',
    appliesTo: penalized,
  },
  threshold: {
    kind: real(0, 1000000),
    label: 'Threshold',
    help: 'A weight, or a neuron’s outgoing norm, at or under this counts as pruned.',
  },
  init: {
    kind: oneOf('uniform', 'glorot'),
    label: 'First weights',
    help: 'Uniform draws from ±0.5. Glorot narrows the range for wide layers and starts biases at 0.',
    linkKey: 'in',
  },
  rampEpochs: {
    kind: whole(0, 10000000),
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
  inputPenalty: {
    kind: real(0, 1000),
    label: 'Input pruning',
    help: 'Group Lasso on each input’s outgoing weights, as a share of λ, so that whole columns drop out. 0 is off.',
    linkKey: 'ip',
    off: 0,
    appliesTo: penalized,
  },
  penalizeBias: {
    kind: yesOrNo,
    label: 'Penalize biases',
    help: 'Treats biases like any other weight.',
    linkKey: 'pb',
    appliesTo: penalized,
  },
  penalizedLayers: {
    kind: oneOf('all', 'first'),
    label: 'Penalized layers',
    help: 'Where a penalty on single weights acts: on every layer, or on the input weights only.',
    linkKey: 'pl',
    off: 'all',
    appliesTo: (spec) => penalized(spec) && spec.penalty !== 'group-lasso',
  },
  alpha: {
    kind: real(0, 1),
    label: 'Lasso share α',
    help: 'Sparse group Lasso is α Lasso plus (1 − α) group Lasso.',
    linkKey: 'al',
    appliesTo: (spec) => spec.penalty === 'sparse-group-lasso',
  },
  errorScale: {
    kind: real(0.000001, 1000000),
    label: 'Error scale',
    help: 'Multiplies the error term of the objective.',
    linkKey: 'es',
    off: 1,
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
};
