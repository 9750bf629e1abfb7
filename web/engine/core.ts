// The types of wasm/bindings.cpp.

import type { RunEvent } from '../spec/events.ts';
import type { Spec } from '../spec/fields.ts';
import type { FoldSetup, Frame, Layer, Metrics, Model, PaperFigures, Prediction } from './types.ts';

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
] as const satisfies readonly (keyof Metrics)[];

/** `final` trains one network on all rows. */
export type CoreSpec = Omit<Spec, 'task' | 'events'> & { task: Spec['task'] | 'final'; events: RunEvent[] };

export interface RowsShape {
  rows: number;
  inputs: number;
  bytes: boolean;
  hasMissing: boolean;
}

export interface DataShape extends RowsShape {
  classes: number;
  testRows: number;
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
  lastSnapshotWeights: number;
  stepsPerEpoch: number;
  /** The sizes of a search, from the largest down. */
  sizes: Int32Array;
}

export interface Report {
  /** repeat × folds + fold. In a search, the inner folds of them all follow in the same order. */
  job: number;
  /** The job's next frames, one after another. */
  metrics: Float64Array;
  snapshots: Float32Array;
  /** A search's next points, each its epoch, its λ and its metrics. */
  points?: Float64Array;
  setup?: FoldSetup;
  paper?: PaperFigures;
  stoppedAt?: number;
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
  start(spec: CoreSpec, share: Share): Schedule;
  advance(milliseconds: number): Slice;
  stop(): void;
}

export interface CoreModule {
  Core: new (threads: number) => Core;
  predict(model: Model, shape: RowsShape, values: ArrayLike<number>, withHidden: boolean): Prediction;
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
