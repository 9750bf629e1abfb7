import { parseArgs } from 'node:util';
import { InputError } from '../spec/errors.ts';
import { FIELD_NAMES, FIELDS, flagFor } from '../spec/fields.ts';

export interface Flag {
  /** What stands for its value in the help. A flag with none is a switch. */
  value?: string;
  help: string;
}

export type Flags = Record<string, Flag>;

export interface Arguments {
  operands: string[];
  /** By their names in camel case. A switch that is on has the value 'true'. */
  flags: Partial<Record<string, string>>;
}

export { flagFor };

/** Every field of the spec but `data`, which is an operand, and `task`, which is the command. */
export const SPEC_FLAGS: Flags = Object.fromEntries(
  FIELD_NAMES.filter((name) => name !== 'data' && name !== 'task').map((name) => {
    const { kind, help } = FIELDS[name];
    return [name, { value: 'VALUE', help: `${help} Takes ${kind.range}.` }];
  }),
);

/** Not strict, which would take `--lambda -1` for a missing value and so could not name the range. */
export function parseArguments(command: string, args: string[], known: Flags): Arguments {
  const names = new Map(Object.keys(known).map((name) => [flagFor(name), name]));
  const options = Object.fromEntries(
    [...names].map(([flag, name]) => [flag, { type: known[name]?.value ? 'string' : 'boolean' } as const]),
  );
  const parsed: Arguments = { operands: [], flags: {} };
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') parsed.operands.push(token.value);
    if (token.kind !== 'option') continue;
    const name = names.get(token.name);
    if (!name) {
      const meant = flagFor(token.name).replaceAll('_', '-');
      const advice = names.has(meant) ? `write --${meant}` : `see prunelab ${command} --help`;
      throw new InputError(`There is no flag ${token.rawName}: ${advice}.`);
    }
    const { value, help } = known[name] as Flag;
    if (value && (token.value === undefined || token.value.startsWith('--'))) {
      throw new InputError(`${token.rawName} needs a value. ${help}`);
    }
    if (!value && token.value !== undefined) throw new InputError(`${token.rawName} takes no value.`);
    parsed.flags[name] = token.value ?? 'true';
  }
  return parsed;
}
