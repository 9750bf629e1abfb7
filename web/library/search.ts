import type { Search } from '../engine/types.ts';
import { finalSpec, prunesInputs } from '../model/final.ts';
import { InputError } from '../spec/errors.ts';
import { encodeLink } from '../spec/link.ts';
import { searchChoices } from '../spec/resolve.ts';
import { type SweepOptions, type SweepPoint, sweepChoices, sweepLambda } from '../studies/sweep.ts';
import { checkCall } from './checks.ts';
import type { DataChoices } from './data.ts';
import { lab } from './lab.ts';
import { trainModel } from './model.ts';
import { type TrainOptions, type TrainResult, train } from './train.ts';

export type { SweepOptions, SweepPoint };

export interface PruneResult extends TrainResult {
  search: Search;
  /** Opens the size that the search picked as an ordinary run. */
  smallestLink: string;
  /** With input pruning: the source columns that the network of that size, trained on all rows, does without. */
  droppedColumns?: string[];
}

/** Searches for the smallest network that keeps the accuracy. The result's own figures are nested. */
export async function prune(choices: DataChoices = {}, options: TrainOptions = {}): Promise<PruneResult> {
  checkCall(choices, options);
  const result = await train(searchChoices(choices), options);
  const search = result.search as Search;
  const spec = finalSpec(result);
  const found = { ...result, search, smallestLink: encodeLink(result.link, { spec }) };
  if (!prunesInputs(spec)) return found;
  const { threads, signal } = options;
  const { droppedColumns } = await trainModel(spec, { threads, signal });
  return { ...found, droppedColumns };
}

/** Trains at a range of λ, from weak to strong. Each point is an ordinary result, with its own link. */
export async function sweep(choices: DataChoices = {}, options: SweepOptions & TrainOptions = {}) {
  checkCall(choices, options);
  const { lambdas } = options;
  if (lambdas !== undefined && !(Array.isArray(lambdas) && lambdas.length > 0)) {
    throw new InputError('lambdas must be a list of one or more values, such as [0.01, 0.1].');
  }
  const { spec } = await lab.prepare(sweepChoices(choices));
  return sweepLambda(spec, train, options);
}
