import type { DataSummary } from '../data/dataset.ts';
import type { Spec } from '../spec/fields.ts';
import type { Outcome } from '../spec/link.ts';

/** What is measured of one network. `test` means the rows held out from its fold. */
export interface Metrics {
  trainCost: number;
  testCost: number;
  trainAccuracy: number;
  testAccuracy: number;
  gradientNorm: number;
  survivingNeurons: number;
  prunedNeurons: number;
  prunedWeights: number;
}

/** One fold's network at one frame. A neuron keeps its first position, whatever is removed around it. */
export interface Snapshot {
  /** Each hidden neuron's outgoing norm, layer after layer; 0 once it is removed. */
  norms: Float32Array;
  /**
   * Layer after layer, a matrix of (inputs + 1) rows × outputs, row after row, with the biases last and 0
   * for the weights of removed neurons. Empty for a network too large to record.
   */
  weights: Float32Array;
}

/** All folds and repeats at one point of the run. */
export interface Frame {
  /** Counts on through the refit. It has a fraction when a run has few epochs of many batches. */
  epoch: number;
  phase: 'train' | 'refit';
  /** The λ in force. */
  lambda: number;
  mean: Metrics;
  min: Metrics;
  max: Metrics;
  /** One for each fold of the first repeat. */
  snapshots: Snapshot[];
}

export interface FoldResult extends Metrics {
  seed: number;
  /** Counts from 1. */
  fold: number;
  /** The surviving neurons of each hidden layer. */
  hidden: number[];
  /** The scores at the end of the penalized epochs; null for a run with no refit. */
  beforeRefit: Metrics | null;
  /** The epoch of the last finite state, for a fold that diverged. */
  divergedAt: number | null;
}

/** Something that the user should know about a result, with what to try. */
export interface Note {
  kind: 'diverged' | 'collapsed' | 'not-learning';
  message: string;
}

/** A finished run. Its own metrics are means over folds and repeats. */
export interface Result extends Metrics, Outcome {
  spec: Spec;
  /** Time spent training, without pauses, loading and start-up. */
  seconds: number;
  /** The WebAssembly memory of all the workers, which grows to the most that any of their runs has needed. */
  memoryBytes: number;
  data: DataSummary;
  /** The weights and biases of the network before any pruning. */
  totalWeights: number;
  beforeRefit: Metrics | null;
  perFold: FoldResult[];
  notes: Note[];
}

/** How a run uses the machine: threads in one worker over shared memory, or separate workers. */
export interface Mode {
  kind: 'threads' | 'workers';
  count: number;
}

export interface RunOptions {
  /** Hears every frame, in order. The last one is the result's state. */
  onFrame?: ((frame: Frame) => void) | undefined;
  /** Hears the share of the work that is done, from 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
  /** Called once, when the workers are ready. */
  onStart?: ((mode: Mode) => void) | undefined;
  /** Stops the run; its result then rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** The most cores to use. The default is all of them. */
  threads?: number | undefined;
}

export interface Run {
  result: Promise<Result>;
  pause(): void;
  resume(): void;
}
