import type { Dataset } from '../data/dataset.ts';
import { readEvents } from '../spec/events.ts';
import type { Spec } from '../spec/fields.ts';
import type { CoreSpec, Schedule } from './core.ts';
import type { Gate } from './gate.ts';
import type { Member } from './member.ts';
import { metricsReader } from './metrics.ts';
import { Recorder } from './recorder.ts';
import type { RunOptions } from './types.ts';
import { countJobs } from './workload.ts';

/** One slice runs while the next waits in the worker's queue, so a busy page does not leave it idle. */
const SLICES_IN_FLIGHT = 2;

/** Short at first, when a slider is most likely to make the run stale. */
const sliceMilliseconds = (elapsed: number) => (elapsed < 200 ? 8 : 25);

export interface Assignment {
  spec: Spec;
  task: CoreSpec['task'];
  dataset: Dataset;
  members: Member[];
  /** For the jobs of one member. */
  memoryBytes: number;
  gate: Gate;
  options: RunOptions;
}

/**
 * Takes one run through its workers, a slice of time at a time. Only messages move it on, never a timer or
 * an animation frame, so it keeps its speed in a hidden tab.
 */
export async function drive({ spec, task, dataset, members, memoryBytes, gate, options }: Assignment) {
  const { onFrame, onProgress, signal } = options;
  await Promise.all(members.map((member) => member.load(dataset)));
  signal?.throwIfAborted();

  const coreSpec = { ...spec, task, events: readEvents(spec.events) };
  gate.resetClock();
  const [schedule] = await Promise.all(
    members.map((member, worker) =>
      member.call((host) => host.start(coreSpec, { worker, workers: members.length, memoryBytes })),
    ),
  );
  const recorder = new Recorder(
    spec,
    schedule as Schedule,
    metricsReader(spec, dataset.classNames.length === 0),
  );
  const states = members.map((member) => ({ member, jobsDone: 0, memoryBytes: 0, finished: false }));

  const pump = async (state: (typeof states)[number]) => {
    for (await gate.pass(); !state.finished; await gate.pass()) {
      signal?.throwIfAborted();
      const { reports, ...news } = await state.member.call((host) =>
        host.advance(sliceMilliseconds(gate.elapsed)),
      );
      signal?.throwIfAborted();
      if (state.finished) return;
      Object.assign(state, news);
      for (const report of reports) recorder.add(report);
      for (const frame of onFrame ? recorder.takeFrames() : []) {
        onFrame?.(frame);
        signal?.throwIfAborted();
      }
      onProgress?.(states.reduce((sum, { jobsDone }) => sum + jobsDone, 0) / countJobs(spec));
      if (state.finished) return;
    }
  };
  await Promise.all(states.flatMap((state) => Array.from({ length: SLICES_IN_FLIGHT }, () => pump(state))));

  return {
    recorder,
    seconds: gate.elapsed / 1000,
    memoryBytes: states.reduce((sum, state) => sum + state.memoryBytes, 0),
  };
}

export type Recorded = Awaited<ReturnType<typeof drive>>;
