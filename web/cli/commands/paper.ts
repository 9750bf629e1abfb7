import { progressClock } from '../../format.ts';
import { type PaperOptions, paperComparison, paperSelection, paperTables } from '../../library/papers.ts';
import { InputError } from '../../spec/errors.ts';
import { DATA_FIELDS } from '../../spec/fields/data.ts';
import { EXPERIMENTS, isExperiment } from '../../studies/papers/published.ts';
import {
  CONTRACTION_DIFFERENCES,
  comparisonSheet,
  GROUP_LASSO_DIFFERENCES,
  type Sheet,
  selectionSheet,
  tableSheet,
} from '../../studies/papers/sheets.ts';
import { aligned } from '../aligned.ts';
import { type Arguments, type Flags, flagFor, SPEC_FLAGS } from '../arguments.ts';
import type { Command } from '../command.ts';
import { RUN_FLAGS, withProgress } from '../running.ts';

const specFlags = (...names: string[]): Flags =>
  Object.fromEntries(Object.entries(SPEC_FLAGS).filter(([name]) => names.includes(name)));

const TABLE_FLAGS: Flags = {
  preset: {
    value: 'NAME',
    help: 'paper-calibrated unless told; paper follows the printed settings to the letter.',
  },
  select: { help: 'Runs the paper’s selection of η and λ on the table’s network; iris unless told.' },
};

const EXPERIMENT_FLAGS: Flags = {
  full: { help: 'Runs an experiment for the paper’s number of steps, which takes minutes.' },
  fair: { help: 'Gives each cost its own best η, found by short runs.' },
  data: { value: 'FILE', help: 'Your own images for an experiment. notmnist needs them.' },
  ...specFlags('labels', 'steps'),
};

function layOut({ caption, columns, rows, remarks }: Sheet): string {
  const lines = [
    columns,
    ...rows.map(({ heading, cells, chosen }) => [
      chosen ? `${heading}: chosen` : heading,
      ...cells.map(({ ours, published }) => (published ? `${ours} (${published})` : ours)),
    ]),
  ];
  return [caption, aligned(lines, (column) => column > 0), ...remarks].join('\n');
}

function refuse(flags: Arguments['flags'], unsuited: Flags, subject: string): void {
  const name = Object.keys(flags).find((given) => given in unsuited);
  if (name)
    throw new InputError(`--${flagFor(name)} does not apply to ${subject}: see prunelab paper --help.`);
}

async function study(name: string | undefined, flags: Arguments['flags'], options: PaperOptions<unknown>) {
  const { preset, seed, repeats, steps } = flags;
  if (name && isExperiment(name)) {
    refuse(flags, TABLE_FLAGS, name);
    const data = Object.fromEntries(Object.entries(flags).filter(([flag]) => flag in DATA_FIELDS));
    const choices = { ...data, seed, repeats, steps, full: 'full' in flags, fair: 'fair' in flags };
    const comparison = await paperComparison(name, choices, options);
    return { report: comparison, parts: [layOut(comparisonSheet(comparison)), CONTRACTION_DIFFERENCES] };
  }
  if (name && /^(not)?mnist/i.test(name)) {
    throw new InputError(`The experiments are ${EXPERIMENTS.join(', ')}, not "${name}".`);
  }
  refuse(flags, EXPERIMENT_FLAGS, 'a table');
  const choices = { table: name, preset, seed, repeats };
  if (flags.select) {
    const selection = await paperSelection(choices, options);
    return { report: selection, parts: [layOut(selectionSheet(selection))] };
  }
  const tables = await paperTables(choices, options);
  return { report: { tables }, parts: [...tables.map(tableSheet).map(layOut), GROUP_LASSO_DIFFERENCES] };
}

export const command: Command = {
  usage: '[table]',
  summary:
    'The group Lasso paper’s tables, ours beside theirs: all, or one by its number (2 to 6) or data set. ' +
    `Or an experiment of the contraction paper: ${EXPERIMENTS.join(', ')}.`,
  operands: [0, 1],
  flags: {
    ...TABLE_FLAGS,
    ...EXPERIMENT_FLAGS,
    ...specFlags('seed', 'repeats'),
    ...RUN_FLAGS,
    curves: { help: 'Adds the curves of the figures to the JSON.' },
  },
  async run({ operands: [name], flags }) {
    const { json, curves } = flags;
    const { report, parts } = await withProgress(
      flags,
      (options) => study(name, flags, options),
      progressClock(),
    );
    const kept = (key: string, value: unknown) =>
      (key === 'curves' || key === 'curve') && !curves ? undefined : value;
    console.log(json ? JSON.stringify(report, kept) : parts.join('\n\n'));
    return 0;
  },
};
