import type { DataSummary } from '../data/dataset.ts';
import type { Spec } from '../spec/fields.ts';
import type { Outcome } from '../spec/link.ts';

/**
 * What is measured of one network. `test` means the rows held out from its fold. For a real-valued target
 * the accuracies are R².
 */
export interface Metrics {
  trainCost: number;
  testCost: number;
  trainAccuracy: number;
  testAccuracy: number;
  gradientNorm: number;
  survivingNeurons: number;
  prunedNeurons: number;
  prunedWeights: number;
  survivingInputs: number;
  /** For classes: the mean over them of the share of held-out rows that is right. */
  balancedAccuracy?: number;
  /** For a real-valued target, in its own units. */
  trainRmse?: number;
  testRmse?: number;
  /** Under the contraction cost: the training error after the output sigmoid, which that cost bounds. */
  outputCost?: number;
}

/** The metrics that every run has. */
export type CommonMetric = keyof {
  [Name in keyof Metrics as undefined extends Metrics[Name] ? never : Name]: 0;
};

/** As the group Lasso paper counts: before any neuron is removed, and with the bias unit as a neuron. */
export type PaperFigures = Pick<Metrics, 'prunedWeights' | 'prunedNeurons' | 'gradientNorm'>;

/** x' = (x − offset) × scale, with `fill` for a missing x. A linear output y stands for y × spread + mean. */
export interface Scaler {
  offset: Float32Array;
  scale: Float32Array;
  fill: Float32Array;
  targetMean: number;
  targetSpread: number;
}

/** A matrix of (inputs + 1) rows × outputs, row after row, with the biases last. */
export interface Layer {
  outputs: number;
  weights: Float32Array;
}

/** A trained network, with all that it needs to answer for new rows. */
export interface Model {
  scaler: Scaler;
  layers: Layer[];
  activation: Spec['activation'];
  output: 'softmax' | 'sigmoid' | 'linear';
}

/** Row after row: a score for each class or the real value, and if asked for, every hidden activation. */
export interface Prediction {
  outputs: Float32Array;
  hidden: Float32Array;
}

/** How one fold sees the data. */
export interface FoldSetup {
  trainRows: Int32Array;
  testRows: Int32Array;
  /** With label noise, the target that training sees for each row of the data set. Else empty. */
  noisyTargets: Float32Array;
  scaler: Scaler;
}

/** One fold's network at one frame. A neuron keeps its first position, whatever is removed around it. */
export interface Snapshot {
  /** Each hidden neuron's outgoing norm, layer after layer; 0 once it is removed. */
  norms: Float32Array;
  /**
   * Layer after layer, a matrix of (inputs + 1) rows × outputs, row after row, with the biases last and 0
   * for the weights of removed neurons. Empty for a network too large to record; the last frame has
   * room for a far larger one than the others.
   */
  weights: Float32Array;
  metrics: Metrics;
  /** The same object in every frame. Missing only when rows × folds runs to many millions. */
  setup?: FoldSetup | undefined;
}

/** All folds and repeats at one point of the run. */
export interface Frame {
  /** Counts on through the refit. It has a fraction when a run has few epochs of many batches. */
  epoch: number;
  /** The batches that the largest fold has seen. */
  step: number;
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
  /** Under the subgradient update; else null. */
  paper: PaperFigures | null;
  /** The inputs, counted from 0, that no weight leads from. */
  droppedInputs: number[];
  /** The epoch at which early stopping or `keepNeurons` ended the penalized phase. */
  stoppedAt: number | null;
  /** The epoch of the last finite state, for a fold that diverged. */
  divergedAt: number | null;
}

/** One size of a search, as the mean over the outer folds. It equals the run with `keepNeurons` at `size`. */
export interface SearchPoint extends Metrics {
  size: number;
  /** Where the path reached it. */
  epoch: number;
  lambda: number;
  /** The standard error of `testAccuracy`. */
  standardError: number;
}

export interface Search {
  /** From the full network down. */
  points: SearchPoint[];
  /** The mean held-out accuracy of the largest sizes, or of a later stretch that is clearly better. */
  plateau: number;
  /** The size with the best held-out accuracy. */
  best: number;
  /** The smallest size within a point of the plateau: the one to take away. */
  smallest: number;
}

/** Something that the user should know about a result, with what to try. */
export interface Note {
  kind: 'diverged' | 'collapsed' | 'not-learning' | 'overfit' | 'data';
  message: string;
}

/**
 * A finished run. Its own metrics are means over folds and repeats. For a size search they are nested: each
 * fold scores the size that its inner folds chose.
 */
export interface Result extends Metrics, Outcome {
  spec: Spec;
  /** Time spent training, without pauses, loading and start-up. */
  seconds: number;
  /** The WebAssembly memory of all the workers, which grows to the most that any of their runs has needed. */
  memoryBytes: number;
  data: DataSummary;
  /** The name of the column that is predicted. */
  targetName: string;
  /** The weights and biases of the network before any pruning. */
  totalWeights: number;
  beforeRefit: Metrics | null;
  paper: PaperFigures | null;
  search: Search | null;
  /** The accuracy of always answering the commonest class; null for a real-valued target. */
  majorityAccuracy: number | null;
  /** For a real-valued target: the held-out error in the file's units, and the share of variance explained. */
  rmse?: number;
  r2?: number;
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
