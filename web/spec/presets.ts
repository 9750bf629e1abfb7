import type { Choices, Spec } from './fields.ts';

/** A preset may look at the data set, the penalty and the cost that the user chose. */
export const PRESETS: Record<Spec['preset'], (chosen: Choices) => Choices> = {
  none: () => ({}),

  /** Pins every field whose default follows another, so that one thing changes at a time. */
  textbook: () => ({
    hidden: [15],
    activation: 'sigmoid',
    optimizer: 'adam',
    batchSize: 'full',
    lambda: 0.008,
    learningRate: 0.1,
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
  }),
};
