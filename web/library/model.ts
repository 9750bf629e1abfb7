import { platform } from '#platform';
import type { Reading } from '../data/table/table.ts';
import type { RunOptions } from '../engine/types.ts';
import { checkUseful, type FinalModel, finalSpec, fitFinal } from '../model/final.ts';
import { FORMATS } from '../model/formats.ts';
import { type Predictions, predictFile } from '../model/predict.ts';
import { readModel } from '../model/read.ts';
import { InputError, messageOf } from '../spec/errors.ts';
import { searchChoices } from '../spec/resolve.ts';
import { checkCall, checkModel } from './checks.ts';
import type { DataChoices } from './data.ts';
import { type FileInput, readInput } from './files.ts';
import { lab } from './lab.ts';

export type { FinalModel, Predictions };

/** Trains one network on all rows. For a size search, it is the size that the search picks. */
export async function trainModel(choices: DataChoices = {}, options: RunOptions = {}): Promise<FinalModel> {
  checkCall(choices, options);
  const { spec, dataset } = await lab.prepare(choices.task === 'prune' ? searchChoices(choices) : choices);
  const final =
    spec.task === 'prune' ? finalSpec(await lab.engine.start(spec, dataset, options).result) : spec;
  return fitFinal(lab.engine, final, dataset, options);
}

/** Gives the format that a file's name asks for, if such a file can be made. */
export async function checkModelPath(path: string) {
  const extension = /[^/]\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? '';
  if (!Object.hasOwn(FORMATS, extension)) {
    throw new InputError(`A model's file name must end in .json, .onnx or .py, and "${path}" does not.`);
  }
  await platform.checkDestination(path);
  return FORMATS[extension as keyof typeof FORMATS];
}

/** Writes JSON, ONNX or a NumPy script, by the extension: .json, .onnx or .py. */
export async function saveModel(model: FinalModel, path: string): Promise<void> {
  const contents = (await checkModelPath(path)).write(checkUseful(checkModel(model)));
  await platform.save(path, contents).catch((error) => {
    throw new InputError(`The model could not be written: ${messageOf(error)}.`);
  });
}

/** Reads a JSON model from a path, a URL or its bytes. */
export async function loadModel(file: FileInput): Promise<FinalModel> {
  return readModel(new TextDecoder().decode((await readInput(file, 'model')).bytes));
}

/** Answers for every row of a table or IDX file, given as a path, a URL or its bytes. */
export async function predict(model: FinalModel, file: FileInput, reading?: Reading): Promise<Predictions> {
  return predictFile(lab.engine, checkUseful(checkModel(model)), await readInput(file, 'table'), reading);
}
