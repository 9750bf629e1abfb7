// The one table of an embed's options. It drives the query, the element's attributes, the dialog and the docs.

import { FIELD_NAMES, type FieldName, flagFor } from '../../spec/fields.ts';
import { type Kind, oneOf, optionalText, yesOrNo } from '../../spec/kinds.ts';

interface ViewEntry {
  label: string;
  place: 'top' | 'picture' | 'chart' | 'foot' | 'drawer';
  /** The controls without which its buttons are refused. */
  uses?: readonly FieldName[];
}

/** In the order of the page. A drawer's name is its id. */
const VIEW_TABLE = {
  summary: { label: 'Result in a sentence', place: 'top' },
  transport: { label: 'Run and scrub', place: 'top' },
  network: { label: 'Network', place: 'picture' },
  map: { label: 'Decision map', place: 'picture' },
  neurons: { label: 'Pruned neurons', place: 'chart' },
  accuracy: { label: 'Accuracy', place: 'chart' },
  norms: { label: 'Neuron norms', place: 'chart' },
  weights: { label: 'Pruned weights', place: 'chart' },
  cost: { label: 'Cost', place: 'chart' },
  objective: { label: 'Objective', place: 'foot' },
  results: { label: 'Table of folds', place: 'foot' },
  learned: { label: 'What it learned', place: 'drawer' },
  smallest: { label: 'Smallest network', place: 'drawer', uses: ['task'] },
  lessons: { label: 'Lessons', place: 'drawer', uses: FIELD_NAMES },
  table: { label: 'Your data', place: 'drawer', uses: ['data'] },
  compare: { label: 'Compare', place: 'drawer' },
  papers: { label: 'Papers', place: 'drawer' },
  export: { label: 'Export', place: 'drawer' },
} satisfies Record<string, ViewEntry>;

export type ViewName = keyof typeof VIEW_TABLE;
export const VIEWS: Readonly<Record<ViewName, ViewEntry>> = VIEW_TABLE;
export const VIEW_NAMES = Object.keys(VIEWS) as ViewName[];

/** HTML lowers the case of attributes, so `learning-rate`, `learningRate` and `learningrate` are one name. */
export function findName<Name extends string>(names: readonly Name[], given: string): Name | undefined {
  const bare = (name: string) => name.replaceAll('-', '').toLowerCase();
  return names.find((name) => bare(name) === bare(given));
}

export const THEMES = ['auto', 'light', 'dark'] as const;

export interface Options {
  views: readonly ViewName[];
  controls: readonly FieldName[];
  lock: readonly FieldName[];
  theme: (typeof THEMES)[number];
  title: string;
  autostart: boolean;
}

interface Option<T> {
  help: string;
  fallback: T;
  range: string;
  /** What can be made of the text, and the words in it that mean nothing. */
  read(text: string): { value: T | undefined; refused: string[] };
  write(value: T): string;
}

function single<T>({ range, parse, accepts }: Kind<T>, bare = '') {
  return {
    range,
    read(text: string) {
      const value = parse(text || bare);
      return accepts(value) ? { value: value as T, refused: [] } : { value: undefined, refused: [text] };
    },
    write: String,
  };
}

function listOf<Name extends string>(names: readonly Name[], range: string) {
  const expand = (word: string) => (word === 'all' ? names : word === 'none' ? [] : findName(names, word));
  return {
    range: `${range}, all or none`,
    read(text: string) {
      const words = text.split(/[\s,]+/).filter(Boolean);
      const found = words.flatMap((word) => expand(word) ?? []);
      const refused = words.filter((word) => !expand(word));
      return { value: names.filter((name) => found.includes(name)), refused };
    },
    write: (value: readonly Name[]) =>
      names.every((name) => value.includes(name)) ? 'all' : value.map(flagFor).join() || 'none',
  };
}

const FIELD_LIST = listOf(FIELD_NAMES, 'a list of fields such as lambda,learning-rate');

export const OPTIONS: { [Name in keyof Options]: Option<Options[Name]> } = {
  views: {
    ...listOf(VIEW_NAMES, `a list from ${VIEW_NAMES.join(', ')}`),
    fallback: ['summary', 'transport', 'network', 'neurons', 'accuracy'],
    help: 'What is drawn.',
  },
  controls: { ...FIELD_LIST, fallback: ['lambda'], help: 'The fields that the reader can change.' },
  lock: { ...FIELD_LIST, fallback: [], help: 'The fields that are shown and never change.' },
  theme: {
    ...single(oneOf(...THEMES)),
    fallback: 'auto',
    help: 'Auto follows the reader’s system.',
  },
  title: { ...single(optionalText('any text')), fallback: '', help: 'A heading, as plain text.' },
  autostart: {
    ...single(yesOrNo, 'true'),
    fallback: true,
    help: 'Whether a light run starts once it is seen.',
  },
};

export const OPTION_NAMES = Object.keys(OPTIONS) as (keyof Options)[];

/** Asks for an embed whose options are all at their defaults. */
export const MARKER = 'embed';

/** In the address of a downloaded copy, it sets aside the options that the file was saved with. */
export const IN_FULL = 'full';

export const asksForEmbed = (query: URLSearchParams) =>
  [...query.keys()].some((key) => findName([MARKER, ...OPTION_NAMES], key));

/** Keeps all that makes sense, and gives a line for each thing that does not. */
export function readOptions(given: Iterable<[string, string]>): { options: Options; faults: string[] } {
  const options = Object.fromEntries(OPTION_NAMES.map((name) => [name, OPTIONS[name].fallback]));
  const faults: string[] = [];
  const quote = (text: string) => JSON.stringify(text.slice(0, 40));
  for (const [key, text] of given) {
    const name = findName(OPTION_NAMES, key);
    if (name) {
      const { value, refused } = OPTIONS[name].read(text.trim());
      options[name] = value ?? OPTIONS[name].fallback;
      if (refused.length)
        faults.push(`${name} must be ${OPTIONS[name].range}, not ${quote(refused.join())}.`);
    } else if (key !== MARKER) {
      faults.push(`There is no option ${quote(key)}. The options are ${OPTION_NAMES.join(', ')}.`);
    }
  }
  return { options: options as unknown as Options, faults };
}

/** Views and controls are always written, so that a change of their defaults cannot change a course page. */
export function writeOptions(options: Options): [string, string][] {
  const write = <Name extends keyof Options>(name: Name, value: Options[Name]) => OPTIONS[name].write(value);
  return OPTION_NAMES.flatMap((name) => {
    const text = write(name, options[name]);
    const isPlain = name !== 'views' && name !== 'controls' && text === write(name, OPTIONS[name].fallback);
    return isPlain ? [] : [[name, text] as [string, string]];
  });
}

export type Access = 'free' | 'locked' | 'hidden';

export function accessTo(name: FieldName, { controls, lock }: Pick<Options, 'controls' | 'lock'>): Access {
  if (lock.includes(name)) return 'locked';
  return controls.includes(name) ? 'free' : 'hidden';
}
