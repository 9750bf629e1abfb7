import { InputError } from '../../spec/errors.ts';
import type { DataSummary } from '../dataset.ts';
import { keysOf } from './categories.ts';
import { countCells, countKinds } from './column.ts';
import { prepare } from './encode.ts';
import type { ColumnType, Reason } from './guess.ts';
import { type Plan, type PlannedColumn, planTable } from './plan.ts';
import type { ResolvedRoles, Roles } from './roles.ts';
import type { Table } from './table.ts';

export interface ColumnDescription {
  /** From 1. */
  number: number;
  name: string;
  role: PlannedColumn['role'];
  /** Why the column is left out. */
  reason?: Reason;
  type: ColumnType;
  /** These two count over all rows, with those that have no label. */
  missing: number;
  distinct: number;
  /** Set for free text that had more values than were counted. */
  distinctIsLowerBound?: true;
}

export interface TableDescription {
  name: string;
  /** The file's data rows, with those that have no label. */
  rows: number;
  firstRows: string[][];
  columns: ColumnDescription[];
  roles: ResolvedRoles;
  notes: string[];
  /** Either the figures of the encoded data set, or why there is none. */
  data?: DataSummary;
  error?: { message: string; field?: string | undefined };
}

function describeColumn({ at, name, cells, role, reason, type }: PlannedColumn): ColumnDescription {
  const strays = cells.strays();
  const words = type === 'number' || (strays.length === 0 && cells.numberCount > 0) ? strays : cells.words;
  return {
    number: at + 1,
    name,
    role,
    ...(reason && { reason }),
    type,
    missing: cells.rows - cells.numberCount - countCells(words) - cells.unkept,
    distinct: cells.distinctNumbers() + countKinds(words),
    ...(cells.unkept > 0 && { distinctIsLowerBound: true }),
  };
}

function summarizePlan(plan: Plan): { data: DataSummary; notes: string[] } {
  const { rows, inputs, inputCount, encoding, notes } = prepare(plan);
  let missing = 0;
  for (const { cells, type } of inputs) {
    if (cells.numberCount === cells.rows) continue;
    const keyAt = keysOf(cells);
    for (const row of rows) {
      if (type === 'number' ? Number.isNaN(cells.numbers[row]) : keyAt(row) === undefined) missing++;
    }
  }
  const classes = encoding.target.type === 'category' ? encoding.target.categories.length : 0;
  return { data: { rows: rows.length, columns: inputs.length, inputs: inputCount, classes, missing }, notes };
}

/** How a table is read with these roles. What `encodeTable` would throw is given as `error`. */
export function describeTable(table: Table, roles: Roles = {}): TableDescription {
  let plan: Plan | undefined;
  let outcome: Partial<TableDescription>;
  try {
    plan = planTable(table, roles);
    outcome = summarizePlan(plan);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    outcome = { error: { message: error.message, field: error.field } };
  }
  // A header that is read as data may not fit the rows. The reading that the file was loaded with does.
  plan ??= planTable(table, { ...roles, header: undefined });
  return {
    name: table.name,
    rows: plan.grid.rows,
    firstRows: plan.grid.firstRows,
    columns: plan.columns.map(describeColumn),
    roles: plan.roles,
    notes: plan.notes,
    ...outcome,
  };
}
