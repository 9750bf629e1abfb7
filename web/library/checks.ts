// JavaScript callers get no help from the types, so the library checks the shape of its arguments.

import type { FinalModel } from '../model/final.ts';
import { InputError } from '../spec/errors.ts';
import { FIELDS } from '../spec/fields.ts';

const isRecord = (given: unknown) => typeof given === 'object' && given !== null && !Array.isArray(given);

export function checkChoices(choices: unknown): void {
  if (!isRecord(choices))
    throw new InputError("The first argument must be an object, such as { data: 'iris' }.");
}

/** A field among the options would have no effect, and the run would look as if it had. */
export function checkCall(choices: unknown, options: object): void {
  checkChoices(choices);
  if (!isRecord(options)) throw new InputError('The options must be an object, such as { threads: 1 }.');
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || value === null) continue;
    if (Object.hasOwn(FIELDS, name))
      throw new InputError(`${name} belongs in the first argument, beside data.`);
    if (/^on[A-Z]/.test(name) && typeof value !== 'function')
      throw new InputError(`${name} must be a function.`);
    if (name === 'signal' && typeof value.throwIfAborted !== 'function') {
      throw new InputError('signal must be an AbortSignal, such as controller.signal.');
    }
  }
}

export function checkModel(model: FinalModel): FinalModel {
  if (model?.network && model.encoding) return model;
  throw new InputError('The first argument must be a model, from await trainModel() or await loadModel().');
}
