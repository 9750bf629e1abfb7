import type { Choices, Spec } from './fields.ts';

export const PRESETS: Record<Spec['preset'], Choices> = {
  none: {},

  /** Pins every field whose default follows another, so that one thing changes at a time. */
  textbook: {
    hidden: [15],
    activation: 'sigmoid',
    optimizer: 'adam',
    batchSize: 'full',
    lambda: 0.004,
    learningRate: 0.03,
    epochs: 1000,
    refitEpochs: 0,
    folds: 5,
    threshold: 0.00099,
    scaling: 'min-max',
    init: 'uniform',
    rampEpochs: 0,
    rampStart: 1,
    incomingL2: 0,
    outputRateCap: 0,
  },
};
