import { pathToFileURL } from 'node:url';
import { Engine } from '../../engine/engine.ts';
import { Lab } from '../../engine/lab.ts';
import { nodePlatform } from '../../engine/node.ts';
import type { RunOptions } from '../../engine/types.ts';
import { resolveSpec } from '../../spec/resolve.ts';
import { NODE_FOLDER } from '../paths.ts';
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

/** The process's one lab. Its workers start with the first run, and never keep the process alive. */
export const lab = new FileLab(new Engine(nodePlatform(pathToFileURL(`${NODE_FOLDER}/`))), loadData);
