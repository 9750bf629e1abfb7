import { entryOf, isToy } from '../data/catalog.ts';
import { withTableRules } from './table-defaults.ts';
import { followsPath } from './task.ts';

/** The λ at which each penalty prunes hard and costs little accuracy. */
const LAMBDA = {
  none: { 'cross-entropy': 0, squared: 0, contraction: 0 },
  l2: { 'cross-entropy': 0.001, squared: 0.0001, contraction: 0.001 },
  lasso: { 'cross-entropy': 0.003, squared: 0.001, contraction: 0.003 },
  'l-half': { 'cross-entropy': 0.001, squared: 0.0003, contraction: 0.001 },
  'group-lasso': { 'cross-entropy': 0.016, squared: 0.004, contraction: 0.016 },
  'sparse-group-lasso': { 'cross-entropy': 0.003, squared: 0.001, contraction: 0.003 },
};
const isSparse = (spec) => spec.penalty !== 'none' && spec.penalty !== 'l2';
const isLarge = (data) => data.rows > 5000;
const isDeep = (spec) => spec.hidden.length > 1;
const widestFanIn = (spec, data) => Math.max(data.inputs, ...spec.hidden);
const batchRows = (spec) => (spec.batchSize === 'full' ? Infinity : spec.batchSize);
const rounded = (value) => Number(value.toPrecision(2));
/**
 * A size search ends at four times the λ that removes even a perfect neuron: one that fires for exactly one
 * of k even classes, whose outgoing gradient starts at √(1 − 1/k) / k.
 */
function pathEnd(spec, { classes }) {
  const gradient = classes === 0 ? 0.4 : Math.sqrt(1 - 1 / classes) / classes;
  return rounded(4 * gradient * (spec.cost === 'squared' && classes > 0 ? 0.25 : 1));
}
/** The epochs of an ordinary run. A search takes longer, as it doubles λ thirteen times. */
function plainEpochs(spec, data) {
  return isLarge(data) && spec.batchSize !== 'full' ? Math.max(4, 2 * Math.round(700000 / data.rows)) : 1000;
}
const stretch = (spec) => (followsPath(spec) ? 2.5 : 1);
function rampStart(spec) {
  // Any stronger at first, and neurons die before they have learned a curve or a rare class.
  if (followsPath(spec)) return 0.0001;
  // A deep network is slow to start learning, and would be pruned away before it did.
  if (isDeep(spec)) return spec.hidden.length > 2 ? 0.002 : 0.02;
  return 0.25;
}
/** Every layer pays the penalty, so a deep network gets less of it. So does a large data set, which overfits less. */
function lambda(spec, data) {
  if (followsPath(spec)) return pathEnd(spec, data);
  const layers = Math.max(1, spec.hidden.length);
  const forData = entryOf(spec.data)?.lambdaScale ?? 1;
  return rounded((LAMBDA[spec.penalty][spec.cost] * forData) / layers / (isLarge(data) ? 4 : 1));
}
const hasWideLinearOutput = (spec) => spec.cost === 'contraction' && (spec.hidden.at(-1) ?? 0) > 100;
/** The widest fan-in that η must suit. A wide linear output has its own cap, and need not slow the other layers. */
function rateFanIn(spec, data) {
  return widestFanIn(hasWideLinearOutput(spec) ? { ...spec, hidden: spec.hidden.slice(0, -1) } : spec, data);
}
/** Adam moves every weight by about its rate, so a neuron with many inputs needs a lower one. */
function adamRate(spec, data) {
  return Math.min(
    spec.activation === 'sigmoid' ? 0.1 : 0.05,
    spec.penalty === 'none' ? 0.03 : 0.1,
    isDeep(spec) ? 0.06 / spec.hidden.length : 0.1,
    isLarge(data) && spec.batchSize !== 'full' ? 0.01 : 0.01 * Math.sqrt(batchRows(spec)),
    rateFanIn(spec, data) > 100 ? 2.4 / rateFanIn(spec, data) : 0.1,
  );
}
/** A saturating output or activation flattens the cost, and allows a longer step. */
const DESCENT_RATE = {
  sigmoid: { 'cross-entropy': 1.5, squared: 4, contraction: 1 },
  tanh: { 'cross-entropy': 1, squared: 1.5, contraction: 0.2 },
  relu: { 'cross-entropy': 0.7, squared: 1, contraction: 0.1 },
  linear: { 'cross-entropy': 0.15, squared: 1, contraction: 0.02 },
};
function descentRate(spec, data) {
  const rate = DESCENT_RATE[spec.hidden.length > 0 ? spec.activation : 'linear'][spec.cost];
  const forNoise = Math.min(1, Math.sqrt(batchRows(spec) / 64));
  const forWidth = Math.min(1, Math.sqrt(64 / rateFanIn(spec, data)));
  const forDepth = isDeep(spec) && spec.activation !== 'sigmoid' ? 0.5 / spec.hidden.length : 1;
  return rate * forNoise * forWidth * forDepth * (spec.optimizer === 'momentum' ? 3 : 1);
}
/** The output layer's curvature is about its input count times the mean square of an activation. */
function outputRateCap(spec) {
  if (spec.cost !== 'contraction') return 0;
  if (spec.optimizer === 'adam') return hasWideLinearOutput(spec) ? 2.4 : 0;
  return spec.activation === 'sigmoid' && spec.hidden.length > 0 ? 4 : 1.5;
}
/** Under a subgradient step a dead weight bounces around zero, by up to ηλ. */
function threshold(spec) {
  const bounces = spec.update === 'subgradient' && spec.optimizer !== 'adam' && isSparse(spec);
  return Math.max(0.00099, bounces ? rounded(Math.min(0.05, spec.learningRate * spec.lambda)) : 0);
}
/**
 * The default of each field that has no `off` value, in an order in which a rule reads only those fields and
 * the ones above it.
 */
export const DEFAULTS = withTableRules({
  data: () => 'iris',
  preset: () => 'none',
  hidden: (spec, data) => [
    ...(entryOf(spec.data)?.hidden ?? [Math.min(200, Math.max(25, 4 * data.classes))]),
  ],
  activation: (spec) => entryOf(spec.data)?.activation ?? 'sigmoid',
  cost: (_, data) => (data.classes === 0 ? 'squared' : 'cross-entropy'),
  penalty: () => 'group-lasso',
  update: () => 'proximal',
  // Adam rescales a subgradient, and then prunes almost nothing.
  optimizer: (spec) => (spec.update === 'subgradient' ? 'gd' : 'adam'),
  batchSize: (_, data) => (isLarge(data) ? 100 : 'full'),
  lambda,
  learningRate: (spec, data) => rounded((spec.optimizer === 'adam' ? adamRate : descentRate)(spec, data)),
  epochs: (spec, data) => plainEpochs(spec, data) * stretch(spec),
  refitEpochs: (spec) => (isSparse(spec) ? Math.ceil((spec.epochs * 3) / (10 * stretch(spec))) : 0),
  folds: (_, data) => (data.rows > 20000 ? 1 : 5),
  seed: () => 1,
  repeats: () => 1,
  threshold,
  scaling: (spec) => (isToy(spec.data) ? 'standard' : spec.data === 'mnist' ? 'shared-range' : 'min-max'),
  stratify: () => true,
  testShare: () => 0.2,
  init: (spec, data) => (widestFanIn(spec, data) > 100 ? 'glorot' : 'uniform'),
  rampEpochs: (spec) => (followsPath(spec) ? spec.epochs : Math.floor(spec.epochs / 2)),
  rampStart,
  incomingL2: (spec) => (isSparse(spec) ? 0.02 : 0),
  penalizeBias: () => false,
  alpha: () => 0.5,
  momentum: () => 0.9,
  refitRate: () => 0.3,
  targetLow: () => 0.2227,
  targetHigh: () => 0.7773,
  outputRateCap,
});
