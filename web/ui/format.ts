import { NOT_A_NUMBER, percent } from '../engine/format.ts';
import type { Frame } from '../engine/types.ts';
import type { Spec } from '../spec/fields.ts';

export { percent };

/** A count, or a mean of counts: 15, 2.2, 266,610. */
export function count(value: number): string {
  if (!Number.isFinite(value)) return NOT_A_NUMBER;
  if (value < 1000) return String(Number(value.toFixed(1)));
  return value.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** Three significant digits, at any size. */
export function figure(value: number): string {
  if (!Number.isFinite(value)) return NOT_A_NUMBER;
  if (value === 0) return '0';
  return Math.abs(value) < 0.0001 ? value.toExponential(2) : value.toPrecision(3);
}

export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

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

/** Three significant digits at most, with no padding: 0.001, 0.25, 1,200. */
export function tick(value: number): string {
  const size = Math.abs(value);
  if (size >= 1e7 || (size > 0 && size < 0.0001)) return Number(value.toPrecision(2)).toExponential();
  return value >= 100 ? count(value) : String(Number(value.toPrecision(3)));
}

/** A time that is only an estimate. */
export function roughTime(seconds: number): string {
  const [size, unit] = seconds < 90 ? [1, 's'] : seconds < 5400 ? [60, 'min'] : [3600, 'h'];
  return `about ${count(Number(Math.max(1, seconds / size).toPrecision(1)))} ${unit}`;
}

const ACCURACY = { name: 'Accuracy', noun: 'accuracy', format: percent };
const R_SQUARED = {
  name: 'R²',
  noun: 'R²',
  format: (value: number) => (Math.abs(value) < 1000 ? value.toFixed(3) : figure(value)).replace(/^-/, '−'),
};

/** How the accuracies of a run are named and written. With a real-valued target they are R². */
export const scoring = (classes: number) => (classes > 0 ? ACCURACY : R_SQUARED);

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
