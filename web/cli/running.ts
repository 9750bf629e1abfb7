// What the commands that train have in common.

import { DEFAULT_BASE_URL } from '../library/address.ts';
import { checkModelPath, saveModel, trainModel } from '../library/model.ts';
import { prune } from '../library/search.ts';
import { type TrainOptions, type TrainResult, train } from '../library/train.ts';
import { type FinalModel, finalSpec, prunesInputs } from '../model/final.ts';
import type { Spec } from '../spec/fields.ts';
import { whole } from '../spec/kinds.ts';
import { LIMITS } from '../spec/limits.ts';
import type { LooseChoices } from '../spec/resolve.ts';
import { INPUT_PRUNING } from '../spec/task.ts';
import { type Arguments, type Flags, SPEC_FLAGS } from './arguments.ts';
import { describeExport, describeResult } from './report.ts';

export const RUN_FLAGS: Flags = {
  threads: {
    value: 'N',
    help: 'The cores to use; all of them unless told. The result does not depend on it.',
  },
  baseUrl: { value: 'URL', help: `The site that the link points to; ${DEFAULT_BASE_URL} unless told.` },
  json: { help: 'Prints the result as one JSON object.' },
};

/** The flags of a command that trains on data of the user's choice. */
export const TRAIN_FLAGS: Flags = {
  ...SPEC_FLAGS,
  dropInputs: {
    help: `Prunes whole input columns too, and names them. Short for --input-penalty ${INPUT_PRUNING.train}, or ${INPUT_PRUNING.prune} in a search.`,
  },
  ...RUN_FLAGS,
};

/** The flags of a command that opens a run from someone else. */
export const DATA_FLAGS: Flags = {
  data: {
    value: 'FILE',
    help: 'The file or URL that the run was made with. None that a link names is opened.',
  },
  labels: { value: 'FILE', help: 'The label file, for a run on IDX files.' },
};

export const EXPORT_FLAG: Flags = {
  export: {
    value: 'FILE',
    help: 'Trains the network once more, on all rows, and writes it: FILE ends in .json, .onnx or .py.',
  },
};

export function choicesFrom(
  { operands: [data], flags }: Arguments,
  task: Spec['task'] = 'train',
): LooseChoices {
  const given = Object.entries(flags).filter(([name]) => name in SPEC_FLAGS);
  return {
    ...(flags.dropInputs && { inputPenalty: INPUT_PRUNING[task] }),
    ...Object.fromEntries(given),
    data,
  };
}

/** Runs with the options that the flags ask for, showing progress on a terminal. */
export function withProgress<R>(
  { threads, baseUrl }: Arguments['flags'],
  run: (options: TrainOptions) => Promise<R>,
  describe = (share: number) => `${Math.floor(100 * share)}%`,
): Promise<R> {
  const status = (text: string) => process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  return run({
    threads: threads === undefined ? undefined : (whole(1, LIMITS.threads).parse(threads) as number),
    baseUrl,
    onProgress: (share) => status(`Training: ${describe(share)}`),
  }).finally(() => status(''));
}

export async function runAndPrint<R extends TrainResult>(
  flags: Arguments['flags'],
  run: (options: TrainOptions) => Promise<R>,
): Promise<R> {
  const result = await withProgress(flags, run);
  console.log(flags.json ? JSON.stringify(result) : describeResult(result));
  for (const note of result.notes) console.error(note.message);
  return result;
}

/** Prints the result before it writes the model, so that a failed export loses nothing. */
export async function runAndExport(args: Arguments, task: Spec['task']): Promise<number> {
  const path = args.flags.export;
  if (path !== undefined) await checkModelPath(path);
  let model: Promise<FinalModel> | undefined;
  await runAndPrint(args.flags, async (options) => {
    const result = await { train, prune }[task](choicesFrom(args, task), options);
    const spec = finalSpec(result);
    const unnamed = prunesInputs(spec) && !('droppedColumns' in result);
    if (path !== undefined || unnamed) model = trainModel(spec, options);
    const fitted = await model?.catch(() => undefined);
    return unnamed && fitted ? { ...result, droppedColumns: fitted.droppedColumns } : result;
  });
  const fitted = await model;
  if (path === undefined || !fitted) return 0;
  await saveModel(fitted, path);
  if (!args.flags.json) console.log(describeExport(fitted, path));
  return 0;
}
