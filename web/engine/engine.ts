import { type Dataset, summarize } from '../data/dataset.ts';
import { InputError, messageOf } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { checkFit, checkThreads } from './check.ts';
import type { CoreSpec } from './core.ts';
import { Crew } from './crew.ts';
import { drive, type Recorded } from './drive.ts';
import { Gate } from './gate.ts';
import type { Member, Platform } from './member.ts';
import { modelOf } from './model.ts';
import { resultOf } from './result.ts';
import type { Model, Prediction, Run, RunOptions, Scaler } from './types.ts';
import { countFlop, countJobs, countWeights } from './workload.ts';

/** What the data and the jobs of all workers may take together, unless one job alone needs more. */
const MEMORY_BUDGET = 768e6;

/** About what a job holds for each weight: itself, its gradient, moments and a checkpoint. */
const BYTES_A_WEIGHT = 32;

/** A run this small is over before threads could be started for it. */
const SMALL_RUN_FLOP = 3e9;

/** A worker that takes longer than this to drop a run is in the middle of one huge step, and is replaced. */
const STOP_PATIENCE_MS = 200;

/** Runs specs on a crew of workers, one run after another. */
export class Engine {
  #cores: number;
  #crew: Crew;
  #predictors: Crew;
  #predicting = 0;
  #idle: Promise<unknown> = Promise.resolve();

  /** @internal The published types then need no WebAssembly, which those of Node lack. */
  constructor(platform: Platform) {
    this.#cores = Math.min(platform.cores, 16);
    this.#crew = new Crew(platform);
    this.#predictors = new Crew(platform);
  }

  /** Starts workers ahead of the first run. Any failure shows in that run. */
  warmUp(workers: number): void {
    this.#idle = this.#idle
      .then(() => this.#crew.gather(this.#cores, workers))
      .catch(() => this.#crew.dismiss());
  }

  start(spec: Spec, dataset: Dataset, options: RunOptions = {}): Run {
    const gate = new Gate();
    return {
      result: this.#enqueue(spec, spec.task, dataset, options, gate).then((run) =>
        resultOf(spec, dataset, run),
      ),
      pause: () => {
        if (!options.signal?.aborted) gate.close();
      },
      resume: () => gate.open(),
    };
  }

  /** Trains one network on all rows, with no folds. Its dead neurons are gone. */
  async fit(spec: Spec, dataset: Dataset, options: RunOptions = {}): Promise<Model> {
    const once: Spec = { ...spec, task: 'train', folds: 1, repeats: 1 };
    const run = await this.#enqueue(once, 'final', dataset, options, new Gate());
    const trouble = resultOf(once, dataset, run).notes.find((note) => note.kind === 'diverged');
    if (trouble) throw new InputError(trouble.message);
    const { layers, scaler } = run.recorder.onlyNetwork;
    return modelOf(spec, dataset, layers, scaler as Scaler);
  }

  /** Answers for unscaled rows. It has a worker of its own, so it never waits for a run. */
  async predict(model: Model, values: Float32Array | Uint8Array, withHidden = false): Promise<Prediction> {
    this.#predicting++;
    this.#predictors.keepAlive(true);
    try {
      const [member] = (await this.#predictors.gather(1, 1)).members;
      return await (member as Member).call((host) => host.predict(model, values, withHidden));
    } catch (error) {
      this.#predictors.dismiss();
      throw error;
    } finally {
      this.#predictors.keepAlive(--this.#predicting > 0);
    }
  }

  #enqueue(spec: Spec, task: CoreSpec['task'], dataset: Dataset, options: RunOptions, gate: Gate) {
    const { signal } = options;
    return new Promise<Recorded>((resolve, reject) => {
      checkThreads(options.threads);
      checkFit(spec, summarize(dataset));
      signal?.throwIfAborted();
      const abort = () => {
        reject(signal?.reason);
        gate.open();
      };
      signal?.addEventListener('abort', abort);
      this.#idle = this.#idle
        .then(() => this.#run(spec, task, dataset, options, gate))
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', abort));
    });
  }

  /** Frees the workers once the queued runs are done. A later run starts new ones. */
  async close(): Promise<void> {
    this.#idle = this.#idle.then(() => this.#crew.dismiss());
    await this.#idle;
    if (this.#predicting === 0) this.#predictors.dismiss();
  }

  async #run(spec: Spec, task: CoreSpec['task'], dataset: Dataset, options: RunOptions, gate: Gate) {
    const { signal } = options;
    signal?.throwIfAborted();
    const data = summarize(dataset);
    const dataBytes = dataset.values.byteLength;
    const fitting = Math.floor(
      MEMORY_BUDGET / (dataBytes + BYTES_A_WEIGHT * countWeights(spec.hidden, data)),
    );
    const workers = Math.max(1, Math.min(fitting, countJobs(spec)));
    const alone = this.#crew.wouldStartThreads && countFlop(spec, data) < SMALL_RUN_FLOP;

    let timer: ReturnType<typeof setTimeout> | undefined;
    const hurry = () => {
      timer = setTimeout(() => this.#crew.dismiss(), STOP_PATIENCE_MS);
    };
    try {
      this.#crew.keepAlive(true);
      const { members, mode } = await this.#crew.gather(
        options.threads ?? (alone ? 1 : this.#cores),
        workers,
      );
      signal?.throwIfAborted();
      signal?.addEventListener('abort', hurry);
      options.onStart?.(mode);
      const { maxMemoryBytes } = await (members[0] as Member).ready;
      const memoryBytes = Math.min(MEMORY_BUDGET / members.length, maxMemoryBytes / 2) - dataBytes;
      try {
        return await drive({ spec, task, dataset, members, memoryBytes, gate, options });
      } catch (error) {
        if (!signal?.aborted) throw error;
        await Promise.allSettled(members.map((member) => member.call((host) => host.stop())));
        throw signal.reason;
      }
    } catch (error) {
      if (signal?.aborted) throw error;
      this.#crew.dismiss();
      if (messageOf(error) !== 'out of memory') throw error;
      throw new InputError('There is not enough memory for this run: try a smaller network or fewer rows.');
    } finally {
      signal?.removeEventListener('abort', hurry);
      clearTimeout(timer);
      this.#crew.keepAlive(false);
    }
  }
}
