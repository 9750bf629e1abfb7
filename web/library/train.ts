import type { Result, RunOptions } from '../engine/types.ts';
import { InputError } from '../spec/errors.ts';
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

/** Trains a network. A field that `choices` leaves out takes the preset's value, or its default. */
export async function train(choices: DataChoices = {}, options: TrainOptions = {}): Promise<TrainResult> {
  checkCall(choices, options);
  const { baseUrl = DEFAULT_BASE_URL } = options;
  if (!URL.canParse('#', baseUrl) || !/^(https?|file):/i.test(baseUrl)) {
    throw new InputError(`baseUrl must be a whole address, such as ${DEFAULT_BASE_URL}, not "${baseUrl}".`);
  }
  const result = await lab.train(choices, options);
  const { spec } = result;
  return Object.assign({ spec, link: encodeLink(baseUrl, { spec, outcome: result }) }, result);
}
