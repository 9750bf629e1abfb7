import { oneOf, real, whole, yesOrNo } from '../kinds.ts';
/** How the rows are divided and prepared. */
export const VALIDATION_FIELDS = {
  folds: {
    kind: whole(1, 1000),
    label: 'Folds',
    help: 'Cross-validation folds. 1 is a single split, the data set’s own where it has one.',
  },
  seed: {
    kind: whole(0, 4294967295),
    label: 'Seed',
    help: 'Fixes the folds, the first weights and the order of the batches.',
  },
  repeats: {
    kind: whole(1, 1000),
    label: 'Repeats',
    help: 'Runs the whole experiment again with the next seeds, and averages.',
  },
  scaling: {
    kind: oneOf('min-max', 'standard', 'shared-range', 'none'),
    label: 'Scaling',
    help: 'Fitted on the training rows. Shared range is one min-max for all columns, as suits pixels.',
    linkKey: 'sc',
  },
  scaleOnAllRows: {
    kind: yesOrNo,
    label: 'Scale on all rows',
    help: 'Fits the scaling on the held-out rows too, as the group Lasso paper does.',
    linkKey: 'sa',
    off: false,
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
  trainShare: {
    kind: real(0.01, 1),
    label: 'Training share',
    help: 'The share of each fold’s training rows that is used. Fewer rows overfit sooner.',
    linkKey: 'tr',
    off: 1,
  },
  labelNoise: {
    kind: real(0, 1),
    label: 'Label noise',
    help: 'The share of the training labels that are made wrong. Held-out labels stay true.',
    linkKey: 'ln',
    off: 0,
  },
};
