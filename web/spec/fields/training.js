import { eventList } from '../events.ts';
import { oneOf, orWord, real, whole } from '../kinds.ts';
import { PRESET_NAMES } from '../preset-names.ts';
import { penalized } from './field.ts';
/** How the objective is minimized. */
export const TRAINING_FIELDS = {
  preset: {
    kind: oneOf(...PRESET_NAMES),
    label: 'Preset',
    help: 'A named group of settings. Textbook keeps λ constant, adds no incoming L2, does not refit, and lets no value follow another.',
  },
  task: {
    kind: oneOf('train', 'prune'),
    label: 'Task',
    help: 'Train one size of network, or search for the smallest that keeps the accuracy.',
    linkKey: 'task',
    off: 'train',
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
  epochs: { kind: whole(1, 10000000), label: 'Epochs', help: 'Passes over the training rows.' },
  refitEpochs: {
    kind: whole(0, 10000000),
    label: 'Refit epochs',
    help: 'Further passes with no penalty, in which whatever was pruned stays pruned.',
  },
  batchSize: {
    kind: orWord(whole(1, 10000000), 'full'),
    label: 'Batch size',
    help: 'Rows in one step: full for all of them, 1 for single samples.',
  },
  steps: {
    kind: whole(0, 2000000000),
    label: 'Steps',
    help: 'Trains for this many batches in place of the epochs. 0 is off.',
    linkKey: 'steps',
    off: 0,
  },
  keepNeurons: {
    kind: whole(0, 120000),
    label: 'Stop at neurons',
    help: 'Goes on to the refit as soon as no more than this many hidden neurons are left. 0 is off.',
    linkKey: 'kn',
    off: 0,
    appliesTo: (spec) => penalized(spec) && spec.update === 'proximal',
  },
  patience: {
    kind: whole(0, 10000000),
    label: 'Early stopping',
    help: 'Sets a fifth of the training rows aside, and goes back to their best epoch after this many without a better one. 0 is off.',
    linkKey: 'pa',
    off: 0,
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
  outputRateCap: {
    kind: real(0, 1000000),
    label: 'Output rate cap',
    help: 'Holds the output layer’s rate to this over its input count, which keeps a linear output stable. 0 is no cap.',
    linkKey: 'oc',
  },
  events: {
    kind: eventList,
    label: 'Interventions',
    help: 'Changes made in the middle of the run, in every fold.',
    linkKey: 'ev',
    off: [],
  },
};
