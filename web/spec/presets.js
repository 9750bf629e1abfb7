/** Neither paper ramps λ, adds an L2 term or refits. */
const PLAIN = {
  activation: 'sigmoid',
  refitEpochs: 0,
  threshold: 0.00099,
  rampEpochs: 0,
  rampStart: 1,
  incomingL2: 0,
};
const IMAGES = { batchSize: 100, folds: 1, scaling: 'shared-range', init: 'glorot' };
/** The group Lasso paper's settings. Its sizes count the bias unit, and these do not. */
const BY_DATA = new Map([
  ['iris', { hidden: [15], learningRate: 0.05, lambda: 0.01 }],
  ['zoo', { hidden: [25], learningRate: 0.04, lambda: 0.03 }],
  ['seeds', { hidden: [15], learningRate: 0.08, lambda: 0.009 }],
  ['ionosphere', { hidden: [40], learningRate: 0.05, lambda: 0.007 }],
]);
/** Keeps the linear output under the contraction cost stable. Adam's steps do not grow with the curvature. */
function outputRateCap({ cost, optimizer, errorScale = 1 }) {
  return cost === 'contraction' && optimizer !== 'adam' ? 4 / errorScale : 0;
}
function groupLassoPaper(chosen, calibration = {}) {
  return {
    ...PLAIN,
    ...(BY_DATA.get(chosen.data) ?? { learningRate: 0.05, lambda: 0.01 }),
    cost: 'squared',
    penalty: 'group-lasso',
    update: 'subgradient',
    penalizeBias: true,
    optimizer: 'gd',
    batchSize: 'full',
    epochs: 7000,
    init: 'uniform',
    folds: 5,
    stratify: false,
    scaling: 'min-max',
    scaleOnAllRows: true,
    outputRateCap: outputRateCap({ ...calibration, ...chosen }),
    ...calibration,
  };
}
/** The contraction paper's "epochs" are read as steps of 100 images. */
function contractionPaper(chosen, { steps = 1, epochs = 1, learningRate, ...own }) {
  const settings = {
    ...PLAIN,
    ...IMAGES,
    cost: 'contraction',
    penalty: 'none',
    optimizer: 'gd',
    ...own,
  };
  const inForce = { ...settings, ...chosen };
  return {
    ...settings,
    outputRateCap: outputRateCap(inForce),
    epochs: Math.ceil((epochs * (chosen.steps || steps)) / steps),
    // The steps would override a user's epochs, and the rate suits one optimizer only.
    ...(chosen.epochs === undefined && { steps }),
    ...(inForce.optimizer === settings.optimizer && { learningRate }),
  };
}
/** A preset may look at the data set, the penalty and the cost that the user chose. */
export const PRESETS = {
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
  paper: groupLassoPaper,
  /** The two changes that bring the group Lasso paper's settings to its tables. */
  'paper-calibrated': (chosen) => groupLassoPaper(chosen, { errorScale: 8, penalizedLayers: 'first' }),
  'mnist-300-100': (chosen) =>
    contractionPaper(chosen, {
      data: 'mnist',
      hidden: [300, 100],
      learningRate: 0.4,
      steps: 47750,
      epochs: 80,
    }),
  'mnist-500-150': (chosen) =>
    contractionPaper(chosen, {
      data: 'mnist',
      hidden: [500, 150],
      learningRate: 0.4,
      steps: 77800,
      epochs: 130,
    }),
  'mnist-1000': (chosen) =>
    contractionPaper(chosen, {
      data: 'mnist',
      hidden: [1000],
      learningRate: 0.3,
      steps: 77050,
      epochs: 129,
    }),
  /** For the user's own IDX files. The paper gives no rate or length, and Adam gets furthest in few steps. */
  notmnist: (chosen) =>
    contractionPaper(chosen, {
      hidden: [4096, 2048, 1024],
      optimizer: 'adam',
      learningRate: 0.0001,
      steps: 800,
      epochs: 10,
    }),
  /** Shrinks 784-300-100-10 to under a fifth of its weights. */
  'mnist-pruned': () => ({
    ...IMAGES,
    data: 'mnist',
    hidden: [300, 100],
    activation: 'relu',
    cost: 'cross-entropy',
    penalty: 'group-lasso',
    update: 'proximal',
    penalizeBias: false,
    lambda: 0.003,
    rampEpochs: 10,
    rampStart: 0.02,
    incomingL2: 0.02,
    threshold: 0.00099,
    optimizer: 'adam',
    momentum: 0.9,
    learningRate: 0.0031,
    epochs: 20,
    refitEpochs: 6,
    refitRate: 0.3,
  }),
};
