// What the commands that train have in common.

import { whole } from '../spec/kinds.ts';
import { LIMITS } from '../spec/limits.ts';
import type { TrainOptions, TrainResult } from './api/train.ts';
import type { Arguments, Flags } from './arguments.ts';
import { DEFAULT_BASE_URL } from './paths.ts';
import { describeResult } from './report.ts';

export const RUN_FLAGS: Flags = {
  threads: {
    value: 'N',
    help: 'The cores to use; all of them unless told. The result does not depend on it.',
  },
  baseUrl: { value: 'URL', help: `The site that the link points to; ${DEFAULT_BASE_URL} unless told.` },
  json: { help: 'Prints the result as one JSON object.' },
};

/** Runs with the options that the flags ask for, showing progress on a terminal, and prints the result. */
export async function runAndPrint<R extends TrainResult>(
  { threads, baseUrl, json }: Arguments['flags'],
  run: (options: TrainOptions) => Promise<R>,
): Promise<R> {
  const status = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  const result = await run({
    threads: threads === undefined ? undefined : (whole(1, LIMITS.threads).parse(threads) as number),
    baseUrl,
    onProgress: (share) => status(`Training: ${Math.floor(100 * share)}%`),
  }).finally(() => status(''));
  console.log(json ? JSON.stringify(result) : describeResult(result));
  for (const note of result.notes) console.error(note.message);
  return result;
}
