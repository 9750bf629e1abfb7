import type { Spec } from '../spec/fields.ts';
import { hash } from '../spec/hash.ts';
import { METRIC_NAMES, type Schedule } from './core.ts';
import type { JobReport } from './host.ts';
import type { FoldResult, Frame, Metrics, Snapshot } from './types.ts';

const WIDTH = METRIC_NAMES.length;

interface Track {
  metrics: Float64Array;
  frames: number;
  /** Those not yet handed on in a frame. */
  snapshots: Snapshot[];
  end?: JobReport['end'];
  divergedAt?: number | undefined;
}

function metricsFrom(value: (metric: number) => number): Metrics {
  const metrics = {} as Metrics;
  for (const [index, name] of METRIC_NAMES.entries()) metrics[name] = value(index);
  return metrics;
}

/** Joins the jobs' reports, which arrive in any order, into frames and a result that do not depend on it. */
export class Recorder {
  #spec: Spec;
  #schedule: Schedule;
  #tracks: Track[];
  #framesTaken = 0;

  constructor(spec: Spec, schedule: Schedule) {
    this.#spec = spec;
    this.#schedule = schedule;
    this.#tracks = Array.from({ length: spec.folds * spec.repeats }, () => ({
      metrics: new Float64Array(schedule.moments.length * WIDTH),
      frames: 0,
      snapshots: [],
    }));
  }

  add({ job, metrics, snapshots, end, divergedAt }: JobReport): void {
    const track = this.#tracks[job] as Track;
    const { snapshotNorms, snapshotWeights } = this.#schedule;
    const frames = metrics.length / WIDTH;
    for (let frame = 0; job < this.#spec.folds && frame < frames; frame++) {
      const weightsAt = frame * (snapshotNorms + snapshotWeights) + snapshotNorms;
      track.snapshots.push({
        norms: snapshots.subarray(weightsAt - snapshotNorms, weightsAt),
        weights: snapshots.subarray(weightsAt, weightsAt + snapshotWeights),
      });
    }
    track.metrics.set(metrics, track.frames * WIDTH);
    Object.assign(track, { frames: track.frames + frames, end, divergedAt });
  }

  /** The frames that every job has reached since the last call. */
  *takeFrames(): Generator<Frame> {
    while (this.#tracks.every((track) => track.frames > this.#framesTaken)) {
      const index = this.#framesTaken++;
      yield {
        ...(this.#schedule.moments[index] as Schedule['moments'][number]),
        mean: this.#mean(index),
        min: this.#reduce(index, Math.min, Infinity),
        max: this.#reduce(index, Math.max, -Infinity),
        snapshots: this.#tracks
          .slice(0, this.#spec.folds)
          .map((track) => track.snapshots.shift() as Snapshot),
      };
    }
  }

  /** The figures of the finished run. */
  summary() {
    const { folds, seed, refitEpochs } = this.#spec;
    const { moments } = this.#schedule;
    const last = moments.length - 1;
    const lastPenalized = moments.findLastIndex((moment) => moment.phase === 'train');
    const perFold = this.#tracks.map(({ metrics, end, divergedAt }, job): FoldResult => {
      const at = (frame: number) => metricsFrom((metric) => metrics[frame * WIDTH + metric] as number);
      return {
        seed: (seed + Math.floor(job / folds)) >>> 0,
        fold: (job % folds) + 1,
        ...at(last),
        hidden: end?.hidden ?? [],
        beforeRefit: refitEpochs > 0 ? at(lastPenalized) : null,
        divergedAt: divergedAt ?? null,
      };
    });
    return {
      fingerprint: hash(this.#tracks.map((track) => track.end?.fingerprint).join()),
      first: this.#mean(0),
      last: this.#mean(last),
      beforeRefit: refitEpochs > 0 ? this.#mean(lastPenalized) : null,
      perFold,
    };
  }

  #mean(frame: number): Metrics {
    return this.#reduce(frame, (sum, value) => sum + value, 0, this.#tracks.length);
  }

  #reduce(frame: number, combine: (a: number, b: number) => number, start: number, divisor = 1): Metrics {
    return metricsFrom((metric) => {
      let total = start;
      for (const { metrics } of this.#tracks)
        total = combine(total, metrics[frame * WIDTH + metric] as number);
      return total / divisor;
    });
  }
}
