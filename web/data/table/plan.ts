import type { InputError } from '../../spec/errors.ts';
import type { Column } from './column.ts';
import {
  type ColumnType,
  guessTarget,
  guessType,
  holdsClasses,
  REASONS,
  type Reason,
  reasonToLeaveOut,
} from './guess.ts';
import { isNumber } from './numbers.ts';
import { notesOnNumberedClasses, notesOnPercentages, notesOnUnits } from './remarks.ts';
import { locateRoles, type ResolvedRoles, type Roles, writeColumns } from './roles.ts';
import type { Grid, Table } from './table.ts';
import { listed, quoted, shown } from './wording.ts';

export interface PlannedColumn {
  /** The column's place, from 0. */
  at: number;
  name: string;
  cells: Column;
  role: 'input' | 'target' | 'left out';
  reason: Reason | undefined;
  type: ColumnType;
}

/** What each column of a table is to be. */
export interface Plan {
  grid: Grid;
  columns: PlannedColumn[];
  target: PlannedColumn;
  roles: ResolvedRoles;
  notes: string[];
  /** The first role that made no sense. The plan is made as if it had not been given. */
  fault: InputError | undefined;
}

function isMixed(cells: Column): boolean {
  const strays = cells.strays();
  return strays.length > 0 && (cells.numberCount > 0 || strays.every(({ text }) => isNumber(text)));
}

function notesOn(columns: PlannedColumn[], isGuessed: (column: PlannedColumn) => boolean): string[] {
  const notes: string[] = [];
  // Nothing is lost with an empty column, and a packed table has one for each that stayed behind.
  const leftOut = columns
    .filter(({ reason }) => reason && reason !== REASONS.empty)
    .map(({ name, reason }) => `${shown(name)} (${reason})`);
  if (leftOut.length > 0) notes.push(`Columns left out: ${listed(leftOut, 12)}.`);
  const empty = columns.filter(
    ({ role, cells }) => role === 'input' && cells.numberCount + cells.words.length === 0,
  );
  if (empty.length > 0) {
    notes.push(
      `Inputs with no values, from which nothing can be learned: ${listed(empty.map(({ name }) => shown(name)))}.`,
    );
  }
  const guessed = columns.filter((column) => column.role !== 'left out' && isGuessed(column));
  const mixed = guessed
    .filter(({ type, cells }) => type === 'category' && isMixed(cells))
    .map(({ name, cells }) => `${shown(name)} (${quoted(cells.strays()[0]?.text ?? '')})`);
  if (mixed.length > 0)
    notes.push(`Read as categories, as not all of their cells are numbers: ${listed(mixed)}.`);
  const target = guessed.find(({ role }) => role === 'target');
  if (target?.type === 'number') {
    const labels = columns.filter(({ role, type }) => role === 'input' && type === 'category');
    const example = labels.length === 1 ? `, such as ${shown(labels[0]?.name ?? '')},` : '';
    notes.push(
      `The target ${shown(target.name)} is continuous, so this is a regression. For classes, choose another target${example} or list it under categories.`,
    );
  }
  if (target) notes.push(...notesOnNumberedClasses(target));
  return [...notes, ...notesOnUnits(columns.filter(isGuessed)), ...notesOnPercentages(columns)];
}

export function planTable(table: Table, roles: Roles): Plan {
  const grid = table.grid(roles);
  const { target: chosen, lists, faults } = locateRoles(grid.names, roles);
  const isGuessed = ({ at }: { at: number }) => roles.guess !== false && !lists.has(at);
  const columns = grid.columns.map((cells, at): PlannedColumn => {
    const list = lists.get(at);
    let type: ColumnType = list === 'categories' ? 'category' : 'number';
    if (list === 'ignore' || isGuessed({ at })) type = guessType(cells);
    let reason = isGuessed({ at }) ? reasonToLeaveOut(grid, at, type) : undefined;
    if (list === 'ignore') reason = REASONS.asked;
    return { at, name: grid.names[at] as string, cells, role: 'input', reason, type };
  });

  const reasons = columns.map(({ reason }) => reason);
  const target = columns[chosen ?? guessTarget(grid.names, reasons)] as PlannedColumn;
  target.role = 'target';
  target.reason = undefined;
  if (isGuessed(target) && target.type === 'number' && target.cells.strays().length === 0) {
    if (holdsClasses(target.cells, target.name)) target.type = 'category';
  }
  // In a table of x and y, an x of 1, 2, 3 is all there is to learn from.
  if (columns.every((column) => column === target || column.reason)) {
    const counter = columns.findLast(({ reason }) => reason === REASONS.rowNumbers);
    if (counter) counter.reason = undefined;
  }
  for (const column of columns) if (column.reason) column.role = 'left out';

  const write = (test: (column: PlannedColumn) => boolean) =>
    writeColumns(columns.filter(test).map(({ at }) => at));
  const resolved: ResolvedRoles = {
    target: String(target.at + 1),
    ignore: write(({ role }) => role === 'left out'),
    categories: write(({ role, type }) => role !== 'left out' && type === 'category'),
    header: grid.header,
    decimal: grid.decimal,
    guess: false,
  };
  const notes = [...grid.notes, ...notesOn(columns, isGuessed)];
  if (!grid.header && roles.header === undefined) {
    notes.unshift(
      `Line ${table.layout.line} looks like data, so the columns have no names. If it is a header, set header to true.`,
    );
  }
  return { grid, columns, target, roles: resolved, notes, fault: faults[0] };
}
