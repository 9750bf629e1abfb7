import { type Dataset, summarize } from '../data/dataset.ts';
import { InputError, messageOf } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { whole } from '../spec/kinds.ts';
import { LIMITS } from '../spec/limits.ts';
import { Crew } from './crew.ts';
import { drive } from './drive.ts';
import { Gate } from './gate.ts';
import type { Member, Platform } from './member.ts';
import type { Result, Run, RunOptions } from './types.ts';
import { countFlop, countWeights } from './workload.ts';

/** What the data and the jobs of all workers may take together, unless one job alone needs more. */
const MEMORY_BUDGET = 768e6;

/** About what a job holds for each weight: itself, its gradient, moments and a checkpoint. */
const BYTES_A_WEIGHT = 32;

/** A run this small is over before threads could be started for it. */
const SMALL_RUN_FLOP = 3e9;

/** A worker that takes longer than this to drop a run is in the middle of one huge step, and is replaced. */
const STOP_PATIENCE_MS = 200;

const THREADS = whole(1, LIMITS.threads);

function check(spec: Spec, dataset: Dataset, threads: unknown): void {
  const data = summarize(dataset);
  if (threads !== undefined && !THREADS.accepts(threads)) {
    throw new InputError(`threads must be ${THREADS.range}, not "${threads}".`);
  }
  if (spec.folds > data.rows) {
    const range = `${whole(1, data.rows).range}, the rows of this data`;
    throw new InputError(`folds must be ${range}, not "${spec.folds}".`, 'folds');
  }
  if (spec.folds * spec.repeats > LIMITS.jobs) {
    const range = `${whole(1, Math.floor(LIMITS.jobs / spec.folds)).range} with ${spec.folds} folds`;
    throw new InputError(`repeats must be ${range}, not "${spec.repeats}".`, 'repeats');
  }
  const weights = countWeights(spec.hidden, data);
  if (weights > LIMITS.weights) {
    throw new InputError(`hidden must make at most ${LIMITS.weights} weights, not ${weights}.`, 'hidden');
  }
}

/** Runs specs on a crew of workers, one run after another. */
export class Engine {
  #cores: number;
  #crew: Crew;
  #idle: Promise<unknown> = Promise.resolve();

  constructor(platform: Platform) {
    this.#cores = Math.min(platform.cores, 16);
    this.#crew = new Crew(platform);
  }

  /** Starts workers ahead of the first run. Any failure shows in that run. */
  warmUp(workers: number): void {
    this.#idle = this.#idle
      .then(() => this.#crew.gather(this.#cores, workers))
      .catch(() => this.#crew.dismiss());
  }

  start(spec: Spec, dataset: Dataset, options: RunOptions = {}): Run {
    const gate = new Gate();
    const { signal } = options;
    const result = new Promise<Result>((resolve, reject) => {
      check(spec, dataset, options.threads);
      signal?.throwIfAborted();
      const abort = () => {
        reject(signal?.reason);
        gate.open();
      };
      signal?.addEventListener('abort', abort);
      this.#idle = this.#idle
        .then(() => this.#run(spec, dataset, options, gate))
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener('abort', abort));
    });
    return {
      result,
      pause: () => {
        if (!signal?.aborted) gate.close();
      },
      resume: () => gate.open(),
    };
  }

  /** Frees the workers once the queued runs are done. A later run starts new ones. */
  async close(): Promise<void> {
    this.#idle = this.#idle.then(() => this.#crew.dismiss());
    await this.#idle;
  }

  async #run(spec: Spec, dataset: Dataset, options: RunOptions, gate: Gate): Promise<Result> {
    const { signal } = options;
    signal?.throwIfAborted();
    const data = summarize(dataset);
    const dataBytes = dataset.values.byteLength;
    const fitting = Math.floor(
      MEMORY_BUDGET / (dataBytes + BYTES_A_WEIGHT * countWeights(spec.hidden, data)),
    );
    const workers = Math.max(1, Math.min(fitting, spec.folds * spec.repeats));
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
        return await drive({ spec, dataset, members, memoryBytes, gate, options });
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
