// The parts of docs/command.md and docs/spec.md that come from the commands' and the fields' own tables.

import { type Flags, flagFor, SPEC_FLAGS } from '../cli/arguments.ts';
import type { Command } from '../cli/command.ts';
import { allCommands } from '../cli/commands.ts';
import { CATALOG, DATA_NAMES } from '../data/catalog.ts';
import { DATA_FIELDS } from '../spec/fields/data.ts';
import { NETWORK_FIELDS } from '../spec/fields/network.ts';
import { TRAINING_FIELDS } from '../spec/fields/training.ts';
import { VALIDATION_FIELDS } from '../spec/fields/validation.ts';
import { FIELDS, type FieldName } from '../spec/fields.ts';
import { formatValue } from '../spec/kinds.ts';
import { PRESET_NAMES } from '../spec/preset-names.ts';
import { resolveSpec } from '../spec/resolve.ts';

const commands = Object.entries(await allCommands());

const code = (text: string) => text && `\`${text}\``;

function table(heads: string[], rows: string[][]): string {
  const line = (cells: string[]) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [line(heads), `|${'---|'.repeat(heads.length)}`, ...rows.map(line)].join('\n');
}

/** A command that takes most of the spec's fields points to their page, and lists only its own flags. */
function flagTable(flags: Flags): string[] {
  const isField = (name: string) => flags[name] === SPEC_FLAGS[name];
  const [names, fields] = [Object.keys(flags), Object.keys(SPEC_FLAGS)];
  const takesSpec = names.filter(isField).length > fields.length / 2;
  const lacking = fields.filter((name) => !flags[name]).map((name) => code(`--${flagFor(name)}`));
  const rows = Object.entries(flags)
    .filter(([name]) => !(takesSpec && isField(name)))
    .map(([name, { value = '', help }]) => [code(`--${flagFor(name)} ${value}`.trim()), help]);
  const but = lacking.length > 0 ? ` but ${lacking.join(', ')}` : '';
  return [
    ...(takesSpec ? [`It takes a flag for every [field of the spec](spec.md)${but}, and these:`] : []),
    ...(rows.length > 0 ? [table(['flag', 'meaning'], rows)] : []),
  ];
}

const section = (name: string, { usage, summary, flags }: Command) =>
  [`### ${name}`, code(`prunelab ${name} ${usage}`.trim()), summary, ...flagTable(flags)].join('\n\n');

function fieldTable(group: object): string {
  const defaults = resolveSpec({ data: 'iris' });
  const rows = (Object.keys(group) as FieldName[]).map((name) => {
    const { kind, help, linkKey = '' } = FIELDS[name];
    const names = name in SPEC_FLAGS ? `${code(name)}<br>${code(`--${flagFor(name)}`)}` : code(name);
    const values = kind.options?.map((option) => code(String(option))).join(', ') ?? kind.range;
    return [names, help, values, code(formatValue(defaults[name])), code(linkKey)];
  });
  return table(['field, flag', 'meaning', 'values', 'default on iris', 'short key'], rows);
}

function dataTable(): string {
  const rows = DATA_NAMES.map((data) => {
    const { rows, inputs, classes } = CATALOG[data];
    const { hidden, activation, lambda, learningRate, epochs, batchSize, folds } = resolveSpec({ data });
    const defaults = [hidden, activation, lambda, learningRate, epochs, batchSize, folds];
    return [code(data), ...[rows, inputs, classes || 'regression', ...defaults].map(formatValue)];
  });
  const defaults = ['hidden', 'activation', 'lambda', 'learningRate', 'epochs', 'batchSize', 'folds'];
  return table(['data', 'rows', 'inputs', 'classes', ...defaults.map(code)], rows);
}

function presetTable(): string {
  const rows = PRESET_NAMES.filter((preset) => preset !== 'none').map((preset) => {
    const spec = resolveSpec({ preset });
    const plain = resolveSpec({ data: spec.data });
    const changed = (Object.keys(FIELDS) as FieldName[]).filter(
      (name) => name !== 'preset' && formatValue(spec[name]) !== formatValue(plain[name]),
    );
    const settings = changed.map((name) => code(`${name}=${formatValue(spec[name])}`));
    return [code(preset), spec.data, settings.join(' ')];
  });
  return table(['preset', 'resolved for', 'differs from the defaults in'], rows);
}

export const REFERENCE_PAGES = ['docs/command.md', 'docs/spec.md'];

/** Rewrites what stands between each `<!-- generated: NAME -->` of a page and its `<!-- end -->`. */
export function fillIn(page: string): string {
  const parts: Record<string, string> = {
    commands: commands.map(([name, command]) => section(name, command)).join('\n\n'),
    'data fields': fieldTable(DATA_FIELDS),
    'network fields': fieldTable(NETWORK_FIELDS),
    'training fields': fieldTable(TRAINING_FIELDS),
    'validation fields': fieldTable(VALIDATION_FIELDS),
    'data sets': dataTable(),
    presets: presetTable(),
  };
  return page.replace(/(<!-- generated: (.+?) -->).*?(<!-- end -->)/gs, (_, start, name, end) => {
    if (!parts[name]) throw new Error(`No part is called "${name}".`);
    return [start, parts[name], end].join('\n\n');
  });
}
