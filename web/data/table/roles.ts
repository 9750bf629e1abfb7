import { InputError } from '../../spec/errors.ts';
import { keyOf } from './cells.ts';
import type { Decimal } from './numbers.ts';
import type { Reading } from './table.ts';
import { listed, quoted, shown } from './wording.ts';

/** What the user says about a table. A column is given by its name or its number from 1; a list takes `3-7` too. */
export interface Roles extends Reading {
  target?: string | undefined;
  ignore?: readonly string[] | undefined;
  /** These two set a column's type, and keep it in. On the target they choose regression or classes. */
  numbers?: readonly string[] | undefined;
  categories?: readonly string[] | undefined;
  /** When false, a column that no list names is a number, and `3` is always the third column. */
  guess?: boolean | undefined;
}

/** Roles that leave nothing to guess, and so give the same data set whatever the rules for guessing become. */
export interface ResolvedRoles extends Roles {
  target: string;
  ignore: string[];
  categories: string[];
  header: boolean;
  decimal: Decimal;
  guess: false;
}

export type Listed = 'ignore' | 'numbers' | 'categories';

function findColumns(names: string[], given: string, field: string, numbersFirst: boolean): number[] {
  const text = String(given).trim();
  const [, hashSign, first, last = first] = /^(#)?(\d+)(?:-(\d+))?$/.exec(text) ?? [];
  const [from, to] = [Number(first), Number(last)];
  const inRange = from >= 1 && from <= to && to <= names.length;
  const numbered = inRange ? Array.from({ length: to - from + 1 }, (_, at) => from - 1 + at) : [];
  if (inRange && (numbersFirst || hashSign)) return numbered;

  const key = keyOf(text);
  const exact = names.indexOf(text);
  const named = exact >= 0 ? [exact] : [...names.keys()].filter((at) => keyOf(names[at] as string) === key);
  const meanings = [...new Set([...named, ...numbered])];
  if (named.length > 0 && meanings.length > 1) {
    const options = listed(meanings.map((at) => `#${at + 1}`));
    throw new InputError(
      `${field}: ${quoted(text)} could mean more than one column. Write one of ${options}.`,
      field,
    );
  }
  if (meanings.length > 0) return meanings;
  const choices = `a number from 1 to ${names.length}, or one of ${listed(names.map(shown), 12)}`;
  throw new InputError(`${field}: there is no column ${quoted(text)}. Give ${choices}.`, field);
}

/** Turns names into places. A role that makes no sense goes to `faults`, so that the others still count. */
export function locateRoles(names: string[], roles: Roles) {
  const faults: InputError[] = [];
  const find = (given: string, field: string) => {
    try {
      return findColumns(names, given, field, roles.guess === false);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
      return [];
    }
  };
  const [target, ...others] = roles.target ? find(roles.target, 'target') : [];
  if (others.length > 0) faults.push(new InputError('target must be one column.', 'target'));
  const lists = new Map<number, Listed>();
  for (const field of ['numbers', 'categories', 'ignore'] as const) {
    for (const at of (roles[field] ?? []).flatMap((given) => find(given, field))) {
      const other = lists.get(at) ?? (field === 'ignore' && at === target ? 'target' : field);
      if (other === field) lists.set(at, field);
      else {
        const fault = `Column ${shown(names[at] as string)} is given for both ${other} and ${field}. Choose one.`;
        faults.push(new InputError(fault, field));
      }
    }
  }
  return { target, lists, faults };
}

/** Rising places from 0, written as column numbers with runs as ranges. */
export function writeColumns(places: number[]): string[] {
  const runs: [number, number][] = [];
  for (const at of places) {
    const run = runs.at(-1);
    if (run?.[1] === at) run[1]++;
    else runs.push([at + 1, at + 1]);
  }
  return runs.map(([from, to]) => (from === to ? `${from}` : `${from}-${to}`));
}
