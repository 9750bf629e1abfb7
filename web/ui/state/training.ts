import { type Dataset, summarize } from '../../data/dataset.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Frame, Mode, Result, Run } from '../../engine/types.ts';
import { isLight } from '../../engine/workload.ts';
import { InputError, messageOf } from '../../spec/errors.ts';
import type { Spec } from '../../spec/fields.ts';
import { getDataset, lacksFile, NeedsClick, NeedsFile } from './datasets.ts';

export type Status = 'waiting' | 'loading' | 'training' | 'done' | 'failed';

/** What the views draw of a run. */
export interface Recording {
  readonly spec: Spec;
  /** Unknown until the data is loaded. */
  readonly dataset?: Dataset | undefined;
  readonly frames: readonly Frame[];
  readonly result?: Result | undefined;
}

interface Listener {
  /** A frame, or more progress. These come in bursts. */
  onAdvance(): void;
  onStatus(): void;
}

/** One attempt at one spec, from loading its data to its result. Once stopped, it reports nothing more. */
export class Training implements Recording {
  status: Status = 'waiting';
  /** The share that is done of the download, or of the training. */
  progress = 0;
  dataset: Dataset | undefined;
  mode: Mode | undefined;
  frames: readonly Frame[] = [];
  result: Result | undefined;
  failure: { message: string; field: string | undefined } | undefined;

  readonly spec: Spec;
  readonly #stopper = new AbortController();
  #run: Run | undefined;
  #paused = false;
  #foundNoData = false;
  #begunAt: number | undefined;

  constructor(spec: Spec) {
    this.spec = spec;
  }

  /** The milliseconds since its work began, which leaves out any wait for the engine. */
  get age(): number {
    return this.#begunAt === undefined ? 0 : performance.now() - this.#begunAt;
  }

  /** Whether it has looked for its data in vain. That is a failure only where an address gave the wrong thing. */
  get asksForFile(): boolean {
    return this.#foundNoData && lacksFile(this.spec);
  }

  /** A run that was not `asked` for by a click goes back to waiting, should its data turn out to need one. */
  async start(engine: Engine, listener: Listener, asked: boolean): Promise<void> {
    const { signal } = this.#stopper;
    const advance = (change: Partial<Training>) => {
      if (signal.aborted) return;
      this.#begunAt ??= performance.now();
      Object.assign(this, change);
      listener.onAdvance();
    };
    const enter = (status: Status, change: Partial<Training> = {}) => {
      if (signal.aborted) return;
      Object.assign(this, change, { status });
      listener.onStatus();
    };
    const onProgress = (progress: number) => advance({ progress });

    try {
      enter('loading');
      const dataset = await getDataset(this.spec, { onProgress, asked });
      signal.throwIfAborted();
      if (!asked && !isLight(this.spec, summarize(dataset))) return enter('waiting');
      enter('training', { dataset, progress: 0 });
      this.#run = engine.start(this.spec, dataset, {
        signal,
        onProgress,
        onStart: (mode) => advance({ mode }),
        onFrame: (frame) => advance({ frames: [...this.frames, frame] }),
      });
      enter('done', { result: await this.#run.result });
    } catch (error) {
      if (error instanceof NeedsClick) return enter('waiting');
      this.#foundNoData = true;
      if (error instanceof NeedsFile) return enter('waiting');
      const field = error instanceof InputError ? error.field : undefined;
      enter('failed', { failure: { message: messageOf(error), field } });
    }
  }

  setPaused(paused: boolean): void {
    if (this.status !== 'training' || !this.#run || paused === this.#paused) return;
    this.#paused = paused;
    if (paused) this.#run.pause();
    else this.#run.resume();
  }

  stop(): void {
    this.#stopper.abort();
  }
}
