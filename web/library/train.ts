import type { Dataset } from '../data/dataset.ts';
import type { Result, RunOptions } from '../engine/types.ts';
import { InputError } from '../spec/errors.ts';
import type { Spec } from '../spec/fields.ts';
import { encodeLink } from '../spec/link.ts';
import { DEFAULT_BASE_URL } from './address.ts';
import { checkCall } from './checks.ts';
import type { DataChoices } from './data.ts';
import { lab } from './lab.ts';

export interface TrainOptions extends RunOptions {
  /** The site that the result's link points to. */
  baseUrl?: string | undefined;
}

export interface TrainResult extends Result {
  link: string;
}

/** @internal */
export function siteOf({ baseUrl = DEFAULT_BASE_URL }: TrainOptions): string {
  if (URL.canParse('#', baseUrl) && /^(https?|file):/i.test(baseUrl)) return baseUrl;
  throw new InputError(`baseUrl must be a whole address, such as ${DEFAULT_BASE_URL}, not "${baseUrl}".`);
}

/** @internal */
export async function trainOn(spec: Spec, dataset: Dataset, options: TrainOptions): Promise<TrainResult> {
  const site = siteOf(options);
  const result = await lab.engine.start(spec, dataset, options).result;
  return Object.assign({ spec, link: encodeLink(site, { spec, outcome: result }) }, result);
}

/** Trains a network. A field that `choices` leaves out takes the preset's value, or its default. */
export async function train(choices: DataChoices = {}, options: TrainOptions = {}): Promise<TrainResult> {
  checkCall(choices, options);
  const { spec, dataset } = await lab.prepare(choices);
  return trainOn(spec, dataset, options);
}
