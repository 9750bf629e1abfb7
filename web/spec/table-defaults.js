// The defaults are set on small built-in tables. These rules adapt them to data that the user brings.
import { entryOf } from '../data/catalog.ts';
import { followsPath } from './task.ts';

const isImages = (spec) => spec.labels !== '';
const isStandard = (spec) => spec.scaling === 'standard';
/** With about as many inputs as rows, a network can fit any labels unless whole inputs are pruned. */
const isWide = ({ inputs, rows }) => inputs > 100 && 2 * inputs > rows;
/** Such a run soon has few inputs left, so it needs neither the low rate nor the many epochs that suit many. */
const shedsInputs = (spec, data) =>
  isWide(data) && spec.inputPenalty > 0 && spec.optimizer === 'adam' && spec.hidden.length === 1;
/** The work of one pass over the rows, for each hidden neuron. */
const workOf = ({ rows, inputs, classes }) => rows * (inputs + classes);
const isHeavy = (data) => data.rows > 1000 && workOf(data) > 200000;
const isVeryHeavy = (data) => data.rows > 1000 && workOf(data) > 2000000;
/** About 4,000 steps of 100 training rows, which pruning needs to bring a neuron down to zero. */
const fewEpochs = ({ rows }) => Math.ceil(500000 / rows);
function lambdaScale(spec, data) {
  if (followsPath(spec) || !isStandard(spec)) return 1;
  // A regression's noise stays in the gradient, at about √(inputs / rows), and λ must outweigh it.
  if (data.classes === 0) return Math.min(6, Math.max(2.5, 35 * Math.sqrt(data.inputs / data.rows)));
  return data.rows > 5000 || isWide(data) ? 1 : 0.5;
}
const RULES = {
  // Min-max squeezes a column with a long tail, and most have one once there are rows enough to show it.
  scaling(usual, spec, data) {
    if (isImages(spec)) return 'shared-range';
    return data.rows >= 500 || data.classes === 0 || isWide(data) ? 'standard' : usual;
  },
  inputPenalty: (_, spec, data) => (spec.preset === 'none' && isStandard(spec) && isWide(data) ? 2 : 0),
  hidden: (usual, spec) => (isImages(spec) ? usual.map((width) => Math.max(100, width)) : usual),
  activation: (usual, spec) => (isImages(spec) ? 'relu' : usual),
  batchSize: (usual, _, data) => (isHeavy(data) ? 100 : usual),
  lambda: (usual, spec, data) => Number((usual * lambdaScale(spec, data)).toPrecision(2)),
  learningRate(usual, spec, data) {
    if (spec.optimizer !== 'adam') return usual;
    if (shedsInputs(spec, data)) return 0.02;
    return isHeavy(data) && spec.batchSize !== 'full' ? Math.min(usual, 0.01) : usual;
  },
  epochs(usual, spec, data) {
    if (shedsInputs(spec, data) && spec.batchSize === 'full') return Math.round(0.4 * usual);
    if (!isHeavy(data) || spec.batchSize === 'full' || data.rows > 20000) return usual;
    return Math.min(usual, fewEpochs(data) * (followsPath(spec) ? 2 : 1));
  },
  folds: (usual, _, data) => (isVeryHeavy(data) ? 1 : Math.min(usual, data.rows)),
  // Standardized inputs are about five times as large, so far smaller weights dodge the penalty.
  incomingL2: (usual, spec) => (isStandard(spec) && usual > 0 ? 0.2 : usual),
  refitRate: (usual, _, data) => (data.classes === 0 ? 0.05 : usual),
};
/** Adapts each default. A built-in table counts as the user's own once it is made a regression. */
export function withTableRules(defaults) {
  const adapted = Object.entries(RULES).map(([name, rule]) => {
    const field = name;
    const adapt = rule;
    const applied = (spec, data) => {
      const usual = defaults[field]?.(spec, data);
      const isOwn = !entryOf(spec.data) || (spec.target !== '' && data.classes === 0);
      return isOwn ? adapt(usual, spec, data) : usual;
    };
    return [field, applied];
  });
  // Other rules read the scaling and the input penalty, so these take their places early in the order.
  const early = { data: undefined, preset: undefined, scaling: undefined, inputPenalty: undefined };
  return Object.assign(early, defaults, Object.fromEntries(adapted));
}
