import type { Dataset } from '../data/dataset.ts';
import type { Spec } from '../spec/fields.ts';
import type { Layer, Model, Scaler, Snapshot } from './types.ts';

export function modelOf(spec: Spec, dataset: Dataset, layers: Layer[], scaler: Scaler): Model {
  const ofClasses = spec.cost === 'cross-entropy' ? 'softmax' : 'sigmoid';
  const output = dataset.classNames.length > 0 ? ofClasses : 'linear';
  return { scaler, layers, activation: spec.activation, output };
}

/** One fold's network at one frame, at its first size; undefined if the frame has no weights. */
export function snapshotModel(spec: Spec, dataset: Dataset, { weights, setup }: Snapshot): Model | undefined {
  if (weights.length === 0 || !setup) return undefined;
  let inputs = dataset.inputNames.length;
  let end = 0;
  const layers = [...spec.hidden, Math.max(1, dataset.classNames.length)].map((outputs) => {
    const start = end;
    end += (inputs + 1) * outputs;
    inputs = outputs;
    return { outputs, weights: weights.slice(start, end) };
  });
  return modelOf(spec, dataset, layers, setup.scaler);
}
