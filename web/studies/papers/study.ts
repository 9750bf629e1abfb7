import type { Frame, Metrics, Result, RunOptions } from '../../engine/types.ts';
import type { LooseChoices } from '../../spec/resolve.ts';

/** The part of a `Lab` that a study needs. The library's adds a link to each result. */
export interface Trainer<R extends Result = Result> {
  train(choices: LooseChoices, options?: RunOptions): Promise<R>;
}

export interface StudyOptions<Report> extends Pick<RunOptions, 'signal' | 'threads' | 'onProgress'> {
  /** Hears the report as it grows. */
  onUpdate?: ((report: Report) => void) | undefined;
}

export type CurvePoint = Pick<Frame, 'epoch' | 'step'> &
  Pick<Metrics, 'trainCost' | 'testCost' | 'trainAccuracy' | 'testAccuracy' | 'outputCost'>;

/** What a curve keeps of a frame: its mean, or one fold's `metrics`. */
export function pointOf({ epoch, step, mean }: Frame, metrics = mean): CurvePoint {
  const { trainCost, testCost, trainAccuracy, testAccuracy, outputCost } = metrics;
  return { epoch, step, trainCost, testCost, trainAccuracy, testAccuracy, outputCost };
}

/** Gives the options for each run of a study, whose `work` is its part of the `total` that progress counts. */
export function runsOf<Report>({ signal, threads, onProgress }: StudyOptions<Report>, total: number) {
  let done = 0;
  return (work = 1): RunOptions => {
    let reached = 0;
    const advance = (share: number) => {
      done += (share - reached) * work;
      reached = share;
      onProgress?.(Math.min(1, done / total));
    };
    return { signal, threads, onProgress: advance };
  };
}
