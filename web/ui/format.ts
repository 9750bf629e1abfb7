import type { Spec } from '../spec/fields.ts';

const NOT_A_NUMBER = '–';

/** A count, or a mean of counts: 15, 2.2, 266,610. */
export function count(value: number): string {
  if (!Number.isFinite(value)) return NOT_A_NUMBER;
  if (value < 1000) return String(Number(value.toFixed(1)));
  return value.toFixed(0).replace(/\B(?=(\d{3})+$)/g, ',');
}

export function percent(share: number): string {
  return Number.isFinite(share) ? `${(share * 100).toFixed(1)}%` : NOT_A_NUMBER;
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
export const totalEpochs = (spec: Spec) => spec.epochs + spec.refitEpochs;
