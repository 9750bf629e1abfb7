import { type Dataset, summarize } from '../data/dataset.ts';
import type { Spec } from '../spec/fields.ts';
import { type LooseChoices, resolveSpec } from '../spec/resolve.ts';
import type { Engine } from './engine.ts';
import type { Result, RunOptions } from './types.ts';

export interface LoadedData {
  dataset: Dataset;
  /** The data fields as they were resolved in reading it, such as a guessed target. */
  resolved?: LooseChoices;
}

/** An engine and a way to get data: all that a study needs, in the page and in Node alike. */
export class Lab {
  readonly engine: Engine;
  readonly #load: (spec: Spec) => Promise<LoadedData>;

  /** `load` may rely only on the spec's data fields and its seed: the defaults of the rest wait for the data. */
  constructor(engine: Engine, load: (spec: Spec) => Promise<LoadedData>) {
    this.engine = engine;
    this.#load = load;
  }

  /** Loads the data, and resolves the choices for its shape. */
  async prepare(choices: LooseChoices): Promise<{ spec: Spec; dataset: Dataset }> {
    const { dataset, resolved } = await this.#load(resolveSpec(choices));
    return { spec: resolveSpec({ ...choices, ...resolved }, summarize(dataset)), dataset };
  }

  async train(choices: LooseChoices, options?: RunOptions): Promise<Result> {
    const { spec, dataset } = await this.prepare(choices);
    return this.engine.start(spec, dataset, options).result;
  }
}
