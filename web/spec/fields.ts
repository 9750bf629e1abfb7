import { DATA_FIELDS } from './fields/data.ts';
import type { Field } from './fields/field.ts';
import { NETWORK_FIELDS } from './fields/network.ts';
import { TRAINING_FIELDS } from './fields/training.ts';
import { VALIDATION_FIELDS } from './fields/validation.ts';
import { formatValue, type Kind } from './kinds.ts';

/** The one table behind validation, the page's controls, the command's flags and the link. */
const TABLE = { ...DATA_FIELDS, ...NETWORK_FIELDS, ...TRAINING_FIELDS, ...VALIDATION_FIELDS };

export type FieldName = keyof typeof TABLE;

/** Every setting of a run. With the data, it fixes the result to the bit. */
export type Spec = { version: 1 } & {
  [Name in FieldName]: (typeof TABLE)[Name]['kind'] extends Kind<infer T> ? T : never;
};

/** The fields that a user set. The rest come from the preset and the defaults. */
export type Choices = Partial<Omit<Spec, 'version'>>;

export const FIELDS: Readonly<Record<FieldName, Field>> = TABLE;
export const FIELD_NAMES = Object.keys(TABLE) as FieldName[];

/** A name as the command's flags and an embed's options spell it. */
export const flagFor = (name: string) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Whether a field has any effect on this run. */
export const applies = (name: FieldName, spec: Spec) => FIELDS[name].appliesTo?.(spec) ?? true;

export const differing = (a: Spec, b: Spec) =>
  FIELD_NAMES.filter((name) => formatValue(a[name]) !== formatValue(b[name]));
