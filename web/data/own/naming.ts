// How a spec names data and the way to read it. No reader is imported here, so the first visit loads none.

import { InputError } from '../../spec/errors.ts';
import { DATA_FIELDS, ROLE_FIELDS } from '../../spec/fields/data.ts';
import type { Spec } from '../../spec/fields.ts';
import { formatValue } from '../../spec/kinds.ts';
import { entryOf } from '../catalog.ts';
import type { Roles } from '../table/roles.ts';
import { shown } from '../table/wording.ts';

export type DataFields = Pick<Spec, keyof typeof DATA_FIELDS>;
export type RoleFields = Pick<Spec, keyof typeof ROLE_FIELDS>;

const ROLE_NAMES = Object.keys(ROLE_FIELDS) as (keyof RoleFields)[];

export const isUrl = (data: string) => /^https?:\/\//i.test(data);

/** What a spec calls a file: its base name, marked as a file where a built-in data set has the same. */
export function nameInSpec(fileName: string): string {
  const name = fileName.replace(/[\p{Cc}\p{Bidi_C}]/gu, '').trim() || 'table';
  return entryOf(name) ? `./${name}` : name;
}

/** A file's name, or the last part of a URL's path. */
export const shortName = (data: string) =>
  isUrl(data) ? (data.replace(/[?#].*/s, '').match(/[^/]+/g) as string[]).at(-1) || data : data;

/** The first role that is set, if any. */
export const firstRole = (fields: RoleFields) =>
  ROLE_NAMES.find((name) => formatValue(fields[name]) !== formatValue(ROLE_FIELDS[name].off));

/** Whether this is a built-in data set just as it is shipped. */
export const isStock = (fields: DataFields) =>
  Boolean(entryOf(fields.data)) && !fields.labels && !fields.dataHash && !firstRole(fields);

/** The same for two specs only if they read the same data in the same way. */
export const dataKey = (fields: DataFields) =>
  JSON.stringify(Object.keys(DATA_FIELDS).map((name) => formatValue(fields[name as keyof DataFields])));

export function rolesOf({ target, ignore, numbers, categories, header, decimal, guess }: RoleFields): Roles {
  return {
    target,
    ignore: ignore.map(String),
    numbers: numbers.map(String),
    categories: categories.map(String),
    header: header === 'auto' ? undefined : header,
    decimal: decimal === 'auto' ? undefined : decimal,
    guess,
  };
}

/** Where the site keeps a built-in table. The other built-in sets have no columns to choose from. */
export function builtInTable(fields: DataFields): string {
  const field = fields.labels ? 'labels' : firstRole(fields);
  if (entryOf(fields.data)?.doi && !fields.labels) return `${fields.data}.csv`;
  throw new InputError(
    field ? `${field} does not apply to the built-in ${fields.data} data.` : `${fields.data} is not a table.`,
    field,
  );
}

export function otherData(name: string): InputError {
  return new InputError(
    `${shown(shortName(name))} holds different data from that of the run. Give the file that the run was made with.`,
    'dataHash',
  );
}
