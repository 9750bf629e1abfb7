import { expectedShape, type Shape } from '../data/catalog.ts';
import { DEFAULTS } from './defaults.ts';
import { InputError } from './errors.ts';
import { DATA_FIELDS } from './fields/data.ts';
import { type Choices, differing, FIELD_NAMES, FIELDS, type FieldName, type Spec } from './fields.ts';
import { formatValue } from './kinds.ts';
import { PRESETS } from './presets.ts';
import { choicesForTask, presetForSearch } from './task.ts';

/** What the library accepts: each value as it stands in a spec, or as it is typed after a flag. */
export type LooseChoices = { [Name in FieldName]?: Loose<Spec[Name]> | undefined } & { version?: 1 };

/** One of a few words is typed just as it stands, so a misspelt one is an error of type. */
type Loose<T> = string extends T ? T | number : [T] extends [string] ? T : T | string | number;

const ORDER = [...FIELD_NAMES.filter((name) => !DEFAULTS[name]), ...(Object.keys(DEFAULTS) as FieldName[])];

/** Checks one value, given as it stands in a spec or as text. */
export function readField<Name extends FieldName>(name: Name, given: unknown): Spec[Name] {
  const { kind } = FIELDS[name];
  const isText = typeof given === 'string' || typeof given === 'number';
  const value = isText ? kind.parse(String(given).trim()) : given;
  if (kind.accepts(value)) return structuredClone(value) as Spec[Name];
  const shown = JSON.stringify(formatValue(given).slice(0, 40));
  throw new InputError(`${name} must be ${kind.range}, not ${shown}.`, name);
}

function readChoices({ version = 1, ...given }: LooseChoices): Choices {
  if (version !== 1) throw new InputError(`version must be 1, not ${version}.`);
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  return Object.fromEntries(
    entries.map(([name, value]) => {
      if (Object.hasOwn(FIELDS, name)) return [name, readField(name as FieldName, value)];
      throw new InputError(`There is no field ${name}. The fields are ${FIELD_NAMES.join(', ')}.`);
    }),
  );
}

/** Gives each field the user's value, else the preset's, else its default. */
function fill(choices: Choices, shape: Shape | undefined): Spec {
  const given = { ...PRESETS[choices.preset ?? 'none'](choices), ...choices };
  // The keys stand in the table's order, which reads better than the order of the rules.
  const spec = { version: 1, ...Object.fromEntries(FIELD_NAMES.map((name) => [name, undefined])) } as Spec;
  for (const name of ORDER) {
    const value = given[name] ?? DEFAULTS[name]?.(spec, shape ?? expectedShape(spec)) ?? FIELDS[name].off;
    Object.assign(spec, { [name]: Array.isArray(value) ? [...value] : value });
  }
  return spec;
}

/** A whole, valid spec. Defaults follow the data's `shape`, which for a file or a URL must be given. */
export function resolveSpec(given: LooseChoices = {}, shape?: Shape): Spec {
  const spec = fill(readChoices(given), shape);
  if (spec.targetLow >= spec.targetHigh) {
    throw new InputError(`targetLow must be less than targetHigh, which is ${spec.targetHigh}.`, 'targetLow');
  }
  return spec;
}

/** The fewest choices that resolve to `spec`. */
export function choicesOf(spec: Spec, shape?: Shape): Choices {
  const choices: Choices = spec.preset === 'none' ? {} : { preset: spec.preset };
  // A choice can move the preset's values for fields before it, so look from the top again after each.
  for (;;) {
    const filled = fill(choices, shape);
    const differs = (name: FieldName) => formatValue(filled[name]) !== formatValue(spec[name]);
    const name = differs('data') ? 'data' : ORDER.find(differs);
    if (!name) return choices;
    Object.assign(choices, { [name]: spec[name] });
  }
}

/** A rate or a λ set by hand rarely suits another method, so changing these returns it to its default. */
const RESETS: Partial<Record<FieldName, FieldName[]>> = {
  cost: ['lambda', 'learningRate'],
  penalty: ['lambda', 'learningRate'],
  optimizer: ['learningRate'],
};

/** The fields that describe one data set, and mean nothing for another. */
const DATA_NAMES = Object.keys(DATA_FIELDS) as FieldName[];

/**
 * Changes one field as a control does, and lists the other fields that changed with it. `shape` is that of
 * the data before the change, and `nextShape` that after it.
 */
export function changeField(spec: Spec, name: FieldName, given: unknown, shape?: Shape, nextShape?: Shape) {
  const value = readField(name, given);
  const choices: LooseChoices = choicesForTask(spec, choicesOf(spec, shape), { [name]: value });
  const drop = (names: FieldName[]) => {
    for (const dropped of names) delete choices[dropped];
  };
  if (name === 'preset') drop(FIELD_NAMES.filter((other) => other !== 'seed' && !DATA_NAMES.includes(other)));
  const presetData = name === 'preset' && PRESETS[value as Spec['preset']]({}).data;
  if (name === 'data' || presetData) drop(DATA_NAMES);
  if (name === 'hidden' || DATA_NAMES.includes(name)) drop(['events']); // They name neurons and inputs.
  if (spec.preset === 'none') drop(RESETS[name] ?? []);
  const after = nextShape ?? (name === 'data' ? undefined : shape);
  const next = resolveSpec({ ...choices, [name]: value }, after);
  const followed = differing(next, spec).filter((other) => other !== name);
  return { spec: next, followed };
}

/** The choices of a size search. It takes a preset's data, network and folds, and then leaves the preset. */
export function searchChoices<Given extends { preset?: unknown }>(given: Given) {
  const preset = readField('preset', given.preset ?? 'none');
  const chosen = Object.entries(given).filter(([, value]) => value !== undefined);
  const texts = Object.fromEntries(chosen.filter(([, value]) => typeof value === 'string'));
  const kept = presetForSearch(PRESETS[preset](readChoices(texts)));
  return { ...kept, ...(Object.fromEntries(chosen) as Given), preset: 'none', task: 'prune' };
}

/** The size search for the data and network of any run. */
export function searchSpec(spec: Spec, shape?: Shape): Spec {
  return resolveSpec(searchChoices(choicesForTask(spec, choicesOf(spec, shape), { task: 'prune' })), shape);
}
