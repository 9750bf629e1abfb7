import type { Result, RunOptions } from '../../engine/types.ts';
import { InputError } from '../../spec/errors.ts';
import { decodeLink, encodeLink } from '../../spec/link.ts';
import type { LooseChoices } from '../../spec/resolve.ts';
import { judgeReplay } from '../../spec/verdict.ts';
import { DEFAULT_BASE_URL } from '../paths.ts';
import { lab } from './lab.ts';

export interface TrainOptions extends RunOptions {
  /** The site that the result's link points to. */
  baseUrl?: string | undefined;
}

export interface TrainResult extends Result {
  link: string;
}

/** Trains a network. A field that `choices` leaves out takes the preset's value, or its default. */
export async function train(choices: LooseChoices = {}, options: TrainOptions = {}): Promise<TrainResult> {
  const { baseUrl = DEFAULT_BASE_URL } = options;
  if (!URL.canParse('#', baseUrl) || !/^(https?|file):/i.test(baseUrl)) {
    throw new InputError(`baseUrl must be a whole address, such as ${DEFAULT_BASE_URL}, not "${baseUrl}".`);
  }
  const result = await lab.train(choices, options);
  const { spec } = result;
  return Object.assign({ spec, link: encodeLink(baseUrl, { spec, outcome: result }) }, result);
}

/** Runs a link again, and says whether it came to the same bits. */
export async function replay(link: string, options: TrainOptions = {}) {
  const { spec, outcome } = decodeLink(link);
  const result = await train(spec, options);
  return { ...result, verdict: judgeReplay(outcome, result) };
}
