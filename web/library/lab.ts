import { platform } from '#platform';
import { Lab } from '../engine/lab.ts';
import type { RunOptions } from '../engine/types.ts';
import { resolveSpec } from '../spec/resolve.ts';
import { type DataChoices, loadData, splitFiles } from './data.ts';

/** Takes a file's contents wherever its name would do. */
class FileLab extends Lab {
  override async prepare(given: DataChoices) {
    const { choices, files } = splitFiles(given);
    if (!files.data && !files.labels) return super.prepare(choices);
    const { resolved } = await loadData(resolveSpec(choices), files);
    return super.prepare({ ...choices, ...resolved });
  }

  declare train: (choices: DataChoices, options?: RunOptions) => ReturnType<Lab['train']>;
}

/** The library's one lab. Its workers start with the first run, and never keep a process alive. */
export const lab = new FileLab(platform.engine, loadData);
