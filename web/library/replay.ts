import { checkCall } from './checks.ts';
import type { Files } from './data.ts';
import { openRun, type ReplayResult, readShared, replayOpened } from './shared-run.ts';
import type { TrainOptions } from './train.ts';

export type { ReplayResult };

/**
 * Runs a link, or the text of a run file, again, and says whether it came to the same bits. A run on the user's
 * own data needs its files, unless they are inside.
 */
export async function replay(
  run: string,
  { data, labels, ...options }: TrainOptions & Files = {},
): Promise<ReplayResult> {
  checkCall({}, options);
  return replayOpened(await openRun(readShared(run), { data, labels }), options);
}
