import type { Spec } from '../spec/fields.ts';
import { hash } from '../spec/hash.ts';
import type { Schedule } from './core.ts';
import type { JobReport } from './host.ts';
import { METRIC_COUNT, type MetricsReader, meanOf } from './metrics.ts';
import { concludeSearch, type PathPoint } from './search.ts';
import type { FoldResult, Frame, Metrics, Snapshot } from './types.ts';
import { countJobs } from './workload.ts';

/** All that one job has reported. */
interface Track extends Pick<JobReport, 'end' | 'setup' | 'paper' | 'stoppedAt' | 'divergedAt'> {
  metrics: Float64Array;
  frames: number;
  /** Those not yet handed on in a frame. */
  snapshots: Snapshot[];
  path: PathPoint[];
}

/** Joins the jobs' reports, which arrive in any order, into frames and a result that do not depend on it. */
export class Recorder {
  #spec: Spec;
  #schedule: Schedule;
  #read: MetricsReader;
  #tracks: Track[];
  /** Leaves out the inner folds of a search. */
  #outer: Track[];
  #framesTaken = 0;

  constructor(spec: Spec, schedule: Schedule, read: MetricsReader) {
    this.#spec = spec;
    this.#schedule = schedule;
    this.#read = read;
    this.#tracks = Array.from({ length: countJobs(spec) }, () => ({
      metrics: new Float64Array(schedule.moments.length * METRIC_COUNT),
      frames: 0,
      snapshots: [],
      path: [],
    }));
    this.#outer = this.#tracks.slice(0, spec.folds * spec.repeats);
  }

  add({ job, metrics, snapshots, points, ...news }: JobReport): void {
    const track = Object.assign(this.#tracks[job] as Track, news);
    const first = track.frames;
    track.metrics.set(metrics, first * METRIC_COUNT);
    track.frames += metrics.length / METRIC_COUNT;

    const { moments, snapshotNorms, snapshotWeights, lastSnapshotWeights } = this.#schedule;
    for (let frame = first; job < this.#spec.folds && frame < track.frames; frame++) {
      const weightsAt = (frame - first) * (snapshotNorms + snapshotWeights) + snapshotNorms;
      const weights = frame === moments.length - 1 ? lastSnapshotWeights : snapshotWeights;
      track.snapshots.push({
        norms: snapshots.subarray(weightsAt - snapshotNorms, weightsAt),
        weights: snapshots.subarray(weightsAt, weightsAt + weights),
        metrics: this.#at(track, frame),
        setup: track.setup,
      });
    }
    for (let start = 0; points && start < points.length; start += 2 + METRIC_COUNT) {
      const [epoch = 0, lambda = 0] = points.subarray(start);
      track.path.push({ epoch, lambda, metrics: this.#read((place) => points[start + 2 + place] as number) });
    }
  }

  /** The frames that every fold has reached since the last call. */
  *takeFrames(): Generator<Frame> {
    while (this.#outer.every((track) => track.frames > this.#framesTaken)) {
      const index = this.#framesTaken++;
      const moment = this.#schedule.moments[index] as Schedule['moments'][number];
      yield {
        ...moment,
        step: Math.round(moment.epoch * this.#schedule.stepsPerEpoch),
        mean: this.#reduce(index, (sum, value) => sum + value, 0, this.#outer.length),
        min: this.#reduce(index, Math.min, Infinity),
        max: this.#reduce(index, Math.max, -Infinity),
        snapshots: this.#outer.slice(0, this.#spec.folds).map((track) => track.snapshots.shift() as Snapshot),
      };
    }
  }

  /** The trained network of a run of one job. */
  get onlyNetwork() {
    const { end, setup } = this.#tracks[0] as Track;
    return { layers: end?.layers ?? [], scaler: setup?.scaler };
  }

  /** The figures of the finished run. */
  summary() {
    const { folds, seed, task } = this.#spec;
    const { moments, sizes } = this.#schedule;
    const paths = this.#tracks.map((track) => track.path);
    const searched = task === 'prune' ? concludeSearch(sizes, paths, folds) : undefined;
    const lastPenalized = moments.findLastIndex((moment) => moment.phase === 'train');
    const hasRefit = lastPenalized < moments.length - 1;
    const finals = this.#outer.map(
      (track, job) => searched?.chosen[job]?.metrics ?? this.#at(track, moments.length - 1),
    );

    const perFold = this.#outer.map((track, job): FoldResult => {
      const end = searched ? undefined : track.end;
      return {
        seed: (seed + Math.floor(job / folds)) >>> 0,
        fold: (job % folds) + 1,
        ...(finals[job] as Metrics),
        hidden: end?.hidden ?? [],
        beforeRefit: hasRefit ? this.#at(track, lastPenalized) : null,
        paper: track.paper ?? null,
        droppedInputs: end?.droppedInputs ?? [],
        stoppedAt: searched?.chosen[job]?.epoch ?? track.stoppedAt ?? null,
        divergedAt: track.divergedAt ?? null,
      };
    });
    const meanIfAny = <T extends object>(records: T[]) => (records.length > 0 ? meanOf(records) : null);
    // A search keeps no weights of its refits, so their costs stand in for them.
    const costs = Float64Array.from(paths.flat(), (point) => point.metrics.trainCost);
    return {
      fingerprint: hash(this.#tracks.map((track) => track.end?.fingerprint).join(), costs),
      first: meanOf(this.#outer.map((track) => this.#at(track, 0))),
      last: meanOf(finals),
      beforeRefit: meanIfAny(perFold.flatMap((fold) => fold.beforeRefit ?? [])),
      paper: meanIfAny(perFold.flatMap((fold) => fold.paper ?? [])),
      search: searched?.search ?? null,
      perFold,
    };
  }

  #at({ metrics }: Track, frame: number): Metrics {
    return this.#read((place) => metrics[frame * METRIC_COUNT + place] as number);
  }

  #reduce(frame: number, combine: (a: number, b: number) => number, start: number, divisor = 1): Metrics {
    return this.#read((place) => {
      let total = start;
      for (const { metrics } of this.#outer)
        total = combine(total, metrics[frame * METRIC_COUNT + place] as number);
      return total / divisor;
    });
  }
}
