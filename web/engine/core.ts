// The types of wasm/bindings.cpp.

import type { Spec } from '../spec/fields.ts';
import type { Frame, Metrics } from './types.ts';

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
] as const satisfies readonly (keyof Metrics)[];

export interface DataShape {
  rows: number;
  inputs: number;
  classes: number;
  testRows: number;
  bytes: boolean;
}

/** Worker `worker` of `workers` takes every `workers`th job. */
export interface Share {
  worker: number;
  workers: number;
  memoryBytes: number;
}

export interface Schedule {
  moments: Pick<Frame, 'epoch' | 'phase' | 'lambda'>[];
  snapshotNorms: number;
  snapshotWeights: number;
}

/** A matrix of (inputs + 1) rows × outputs, row after row, with the biases last. */
export interface Layer {
  outputs: number;
  weights: Float32Array;
}

export interface Report {
  /** repeat × folds + fold */
  job: number;
  /** The job's next frames, one after another. */
  metrics: Float64Array;
  snapshots: Float32Array;
  /** The final network, once the job has finished. */
  layers?: Layer[];
  divergedAt?: number;
}

export interface Slice<R = Report> {
  reports: R[];
  jobsDone: number;
  finished: boolean;
}

/** The arrays that `reserve` and `values` return are views of the heap, valid until the next call. */
export interface Core {
  /** Makes room for a data set, and returns the place for its targets. */
  reserve(shape: DataShape): Float32Array;
  values(): Float32Array | Uint8Array;
  start(spec: Spec, share: Share): Schedule;
  advance(milliseconds: number): Slice;
  stop(): void;
}

export interface CoreModule {
  Core: new (threads: number) => Core;
  instructionSets(): string;
}

export type CreateModule = (options: {
  poolSize: number;
  wasmMemory: WebAssembly.Memory;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void;
}) => Promise<CoreModule>;
