import type { Frame } from '../engine/types.ts';
import type { Spec } from '../spec/fields.ts';

export const totalNeurons = (spec: Spec) => spec.hidden.reduce((sum, width) => sum + width, 0);

/** The penalized epochs. For a run that is set in steps, any frame but the first tells how many make an epoch. */
export function trainEpochs(spec: Spec, frames: readonly Frame[] = []): number {
  const newest = frames.at(-1);
  return spec.steps > 0 && newest?.step ? spec.steps / Math.round(newest.step / newest.epoch) : spec.epochs;
}

/** A size search refits aside from the path that its frames follow. */
export function totalEpochs(spec: Spec, frames: readonly Frame[] = []): number {
  return trainEpochs(spec, frames) + (spec.task === 'prune' ? 0 : spec.refitEpochs);
}

/** The first frame of a size search at which every fold is down to `size`, or else the last. */
export function frameOfSize(frames: readonly Frame[], size: number): number {
  const index = frames.findIndex(({ max }) => max.survivingNeurons <= size);
  return index < 0 ? frames.length - 1 : index;
}

/** The options whose name is not just their value with a capital and spaces. */
const OPTION_NAMES: Record<string, string> = {
  relu: 'ReLU',
  gd: 'Gradient descent',
  'cross-entropy': 'Cross-entropy',
  'l-half': 'L1/2',
  'group-lasso': 'Group Lasso',
  'sparse-group-lasso': 'Sparse group Lasso',
  'min-max': 'Min-max',
  'mnist-300-100': 'MNIST 300-100',
  'mnist-500-150': 'MNIST 500-150',
  'mnist-1000': 'MNIST 1000',
  notmnist: 'notMNIST',
};

export function optionName(value: string): string {
  return OPTION_NAMES[value] ?? value.charAt(0).toUpperCase() + value.slice(1).replaceAll('-', ' ');
}
