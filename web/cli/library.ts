export type * from '../engine/types.ts';
export { InputError } from '../spec/errors.ts';
export type { Spec } from '../spec/fields.ts';
export { type LooseChoices, resolveSpec } from '../spec/resolve.ts';
export type { Verdict } from '../spec/verdict.ts';
export { type DataChoices, inspect } from './api/data.ts';
export * from './api/papers.ts';
export * from './api/train.ts';
