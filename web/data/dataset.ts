import { hash } from '../spec/hash.ts';

/** A table encoded for training, before any scaling. */
export interface Dataset {
  inputNames: string[];
  classNames: string[];
  /** Row after row of inputs. Pixels stay bytes. */
  values: Float32Array | Uint8Array;
  /** Each row's class, as an index into `classNames`. */
  labels: Int32Array;
  /** How many of the last rows form the data set's own test split; 0 if it has none. */
  testRows: number;
  /** Covers all that training depends on. */
  hash: string;
}

export function createDataset(parts: Omit<Dataset, 'hash'>): Dataset {
  const shape = [parts.inputNames.length, parts.classNames.length, parts.testRows].join();
  return { ...parts, hash: hash(shape, parts.values, parts.labels) };
}

export interface DataSummary {
  rows: number;
  columns: number;
  inputs: number;
  classes: number;
  missing: number;
}

export function summarize({ labels, inputNames, classNames }: Dataset): DataSummary {
  const inputs = inputNames.length;
  return { rows: labels.length, columns: inputs, inputs, classes: classNames.length, missing: 0 };
}
