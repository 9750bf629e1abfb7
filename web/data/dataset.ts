import { hash } from '../spec/hash.ts';

interface SourceColumn {
  name: string;
  /** The column's place in its file, from 1. */
  number: number;
}

/** Stored as (value - offset) / unit. They are 0 and 1 unless float32 could not hold the values. */
export interface NumberEncoding extends SourceColumn {
  type: 'number';
  offset: number;
  unit: number;
}

/** As an input, one input a category, in this order. As the target, these are the class names. */
export interface CategoryEncoding extends SourceColumn {
  type: 'category';
  categories: string[];
}

export type ColumnEncoding = NumberEncoding | CategoryEncoding;

/** How a file's columns became inputs: plain JSON, and enough to encode another file in the same way. */
export interface Encoding {
  columns: ColumnEncoding[];
  target: ColumnEncoding;
  /** How many columns the file had, with those that were left out. */
  width: number;
  /** Whether the names came from the file. */
  header: boolean;
  decimal: 'point' | 'comma';
}

/** A table encoded for training, before any scaling. */
export interface Dataset {
  inputNames: string[];
  /** Empty for a continuous target. */
  classNames: string[];
  /** Row after row of inputs, with NaN for a missing one. Pixels stay bytes. */
  values: Float32Array | Uint8Array;
  /** Each row's class, as an index into `classNames`, or its value of a continuous target. */
  labels: Int32Array | Float32Array;
  /** How many of the last rows form the data set's own test split; 0 if it has none. */
  testRows: number;
  /** Empty cells in the source columns that are inputs. */
  missing: number;
  /** What the user should know about how the file was read, a sentence or two each. */
  notes: string[];
  encoding: Encoding;
  /** Set when each row is a picture, stored line after line. */
  image?: { width: number; height: number };
  /** Covers all that training depends on. */
  hash: string;
}

type Optional = 'missing' | 'notes' | 'encoding';
type Parts = Omit<Dataset, 'hash' | Optional> & Partial<Pick<Dataset, Optional>>;

/** The encoding of a file that has each input as a number, and then the target. */
function plainEncoding({ inputNames, classNames }: Parts): Encoding {
  const plain = { type: 'number', offset: 0, unit: 1 } as const;
  const width = inputNames.length + 1;
  return {
    columns: inputNames.map((name, at) => ({ name, number: at + 1, ...plain })),
    target:
      classNames.length > 0
        ? { name: 'class', number: width, type: 'category', categories: classNames }
        : { name: 'target', number: width, ...plain },
    width,
    header: false,
    decimal: 'point',
  };
}

export function createDataset(parts: Parts): Dataset {
  const { missing = 0, notes = [], encoding = plainEncoding(parts) } = parts;
  const shape = [parts.inputNames.length, parts.classNames.length, parts.testRows].join();
  return { ...parts, missing, notes, encoding, hash: hash(shape, parts.values, parts.labels) };
}

export interface DataSummary {
  rows: number;
  /** The source columns that are inputs. */
  columns: number;
  /** The inputs after one-hot encoding. */
  inputs: number;
  /** 0 for a continuous target. */
  classes: number;
  missing: number;
}

export function summarize({ labels, encoding, inputNames, classNames, missing }: Dataset): DataSummary {
  return {
    rows: labels.length,
    columns: encoding.columns.length,
    inputs: inputNames.length,
    classes: classNames.length,
    missing,
  };
}
