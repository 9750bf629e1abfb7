import type { DataDescription } from '../../data/own/source.ts';
import { distinctText, summaryLine } from '../../data/own/summary.ts';
import { shown } from '../../data/table/wording.ts';
import { count } from '../../format.ts';
import { inspect } from '../../library/data.ts';
import { InputError } from '../../spec/errors.ts';
import { ROLE_FIELDS } from '../../spec/fields/data.ts';
import { aligned } from '../aligned.ts';
import { SPEC_FLAGS } from '../arguments.ts';
import type { Command } from '../command.ts';

const FIRST_ROWS = 5;

/** A column a line, so that a wide table fits a terminal. */
function describe({ name, data, columns, firstRows, notes }: DataDescription): string {
  const rows = columns.map((column, at) => [
    String(column.number),
    shown(column.name),
    column.reason ? `${column.role} (${column.reason})` : column.role,
    column.type,
    count(column.missing),
    distinctText(column),
    firstRows
      .slice(0, FIRST_ROWS)
      .map((row) => shown(row[at] ?? ''))
      .join(' | '),
  ]);
  const heads = ['#', 'Name', 'Role', 'Type', 'Missing', 'Values', 'First rows'];
  return [
    data ? `${shown(name)}: ${summaryLine(data)}` : shown(name),
    rows.length > 0 && aligned([heads, ...rows]),
    notes.join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export const command: Command = {
  usage: '<file>',
  summary: 'Shows how a table is read: each column’s role, type, missing cells and first rows.',
  operands: [1, 1],
  flags: {
    ...Object.fromEntries(
      Object.entries(SPEC_FLAGS).filter(([name]) => name in ROLE_FIELDS || name === 'labels'),
    ),
    json: { help: 'Prints the description as one JSON object.' },
  },
  async run({ operands: [data], flags: { json, ...roles } }) {
    const description = await inspect({ ...roles, data });
    const { error } = description;
    // Beside a fault, the columns help a person to choose other roles.
    if (!json) console.log(describe(description));
    if (error) throw new InputError(error.message, error.field);
    if (json) console.log(JSON.stringify(description));
    return 0;
  },
};
