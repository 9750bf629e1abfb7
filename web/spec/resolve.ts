import { CATALOG } from '../data/catalog.ts';
import { DEFAULTS } from './defaults.ts';
import { InputError } from './errors.ts';
import { type Choices, FIELD_NAMES, FIELDS, type FieldName, type Spec } from './fields.ts';
import { formatValue } from './kinds.ts';
import { PRESETS } from './presets.ts';

/** What the library accepts: each value as it stands in a spec, or as it is typed after a flag. */
export type LooseChoices = { [Name in FieldName]?: Spec[Name] | string | number | undefined } & {
  version?: 1;
};

const ORDER = Object.keys(DEFAULTS) as FieldName[];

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

/** The value that a field takes when the user leaves it alone. */
function fallback(name: FieldName, spec: Spec): unknown {
  const preset = name === 'preset' ? undefined : PRESETS[spec.preset]?.[name];
  return structuredClone(preset) ?? DEFAULTS[name](spec, CATALOG[spec.data]);
}

/** Fills in a whole spec: the user's value, else the preset's, else the default. */
export function resolveSpec(given: LooseChoices = {}): Spec {
  const choices = readChoices(given);
  const spec = { version: 1 } as Spec;
  for (const name of ORDER) Object.assign(spec, { [name]: choices[name] ?? fallback(name, spec) });
  if (spec.targetLow >= spec.targetHigh) {
    throw new InputError(`targetLow must be less than targetHigh, which is ${spec.targetHigh}.`, 'targetLow');
  }
  return spec;
}

/** The fewest choices that resolve to `spec`. */
export function choicesOf(spec: Spec): Choices {
  const chosen = ORDER.filter((name) => formatValue(spec[name]) !== formatValue(fallback(name, spec)));
  return Object.fromEntries(chosen.map((name) => [name, spec[name]]));
}

/** A rate or a λ set by hand rarely suits another method, so changing these returns it to its default. */
const RESETS: Partial<Record<FieldName, FieldName[]>> = {
  cost: ['lambda', 'learningRate'],
  penalty: ['lambda', 'learningRate'],
  optimizer: ['learningRate'],
};

/** Changes one field as a control does, and lists the other fields that changed with it. */
export function changeField(spec: Spec, name: FieldName, given: unknown) {
  const choices: LooseChoices = name === 'preset' ? { data: spec.data, seed: spec.seed } : choicesOf(spec);
  if (spec.preset === 'none') for (const reset of RESETS[name] ?? []) delete choices[reset];
  const next = resolveSpec({ ...choices, [name]: readField(name, given) });
  const followed = FIELD_NAMES.filter(
    (other) => other !== name && formatValue(next[other]) !== formatValue(spec[other]),
  );
  return { spec: next, followed };
}
