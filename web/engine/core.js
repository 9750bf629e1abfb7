// The types of wasm/bindings.cpp.
/** In the order of the core's `Metrics`. */
export const METRIC_NAMES = [
  'trainCost',
  'testCost',
  'trainAccuracy',
  'testAccuracy',
  'gradientNorm',
  'survivingNeurons',
  'prunedNeurons',
  'prunedWeights',
  'survivingInputs',
  'balancedAccuracy',
  'trainRmse',
  'testRmse',
  'outputCost',
];
