import { counted } from '../../format.ts';
import { InputError } from '../../spec/errors.ts';
import { LIMITS } from '../../spec/limits.ts';
import { type ColumnEncoding, createDataset, type Dataset, type Encoding } from '../dataset.ts';
import { findCategories, keysOf } from './categories.ts';
import { checkNumbers, checkSize, InputWriter, placesOf, widthOf } from './inputs.ts';
import { type Plan, type PlannedColumn, planTable } from './plan.ts';
import { fitFloat32 } from './precision.ts';
import type { ResolvedRoles, Roles } from './roles.ts';
import type { Grid, Table } from './table.ts';
import { cellError, limitError, listed, quoted, shown } from './wording.ts';

export interface TableDataset extends Dataset {
  roles: ResolvedRoles;
}

/** Remarks that many columns may share, gathered so that each kind makes one note. */
interface Remarks {
  merged: string[];
  rescaled: string[];
}

function encodeColumn(grid: Grid, column: PlannedColumn, rows: Int32Array, remarks: Remarks): ColumnEncoding {
  const { at, name, cells } = column;
  const isTarget = column.role === 'target';
  if (column.type === 'number') {
    checkNumbers(grid, at, `, or list the column under categories${isTarget ? '' : ' or ignore'}`);
    const { offset, unit, outlierRow } = fitFloat32(cells);
    if (outlierRow !== undefined) {
      const fault = `${cells.numbers[outlierRow]} is too large to train on beside the other values. Correct it or empty the cell.`;
      throw cellError(grid.lines[outlierRow] as number, name, fault);
    }
    const steps = [offset !== 0 && `less ${offset}`, unit !== 1 && `divided by ${unit}`].filter(Boolean);
    if (steps.length > 0) remarks.rescaled.push(`${shown(name)} (${steps.join(', ')})`);
    return { name, number: at + 1, type: 'number', offset, unit };
  }
  const found = findCategories(cells, rows, isTarget ? LIMITS.classes : LIMITS.inputs);
  if (!found) {
    throw isTarget
      ? limitError(`The target ${shown(name)}`, LIMITS.classes, 'classes', 'Choose another target.')
      : new InputError(`Column ${shown(name)} has too many categories to encode. List it under ignore.`);
  }
  for (const [spelling, usual] of found.merged)
    remarks.merged.push(`${quoted(spelling)} as ${quoted(usual)}`);
  return { name, number: at + 1, type: 'category', categories: found.names };
}

function checkTarget({ name, cells }: PlannedColumn, encoding: ColumnEncoding): void {
  const values = encoding.type === 'category' ? encoding.categories : [...new Set([cells.min, cells.max])];
  if (values.length > 1) return;
  throw new InputError(
    `The target ${shown(name)} has only one value, ${quoted(String(values[0]))}, so there is nothing to learn. Choose another target.`,
    'target',
  );
}

/** Makes every check and every choice, but not the array of inputs. */
export function prepare({ grid, columns, target, fault, notes: planNotes }: Plan) {
  if (grid.rows === 0) throw new InputError('There are no data rows, only a header. Add rows below it.');
  if (columns.length === 1) {
    throw new InputError(
      'The table has only one column. Separate the inputs and the target with commas, semicolons or tabs.',
    );
  }
  if (fault) throw fault;

  const labelAt = keysOf(target.cells);
  const allRows = new Int32Array(grid.rows).map((_, row) => row);
  const rows = allRows.filter((row) => labelAt(row) !== undefined);
  const onlyGaps = target.type === 'number' && target.cells.numberCount + target.cells.strays().length === 0;
  if (rows.length === 0 || onlyGaps) {
    throw new InputError(`The target ${shown(target.name)} has no values. Choose another target.`, 'target');
  }
  const remarks: Remarks = { merged: [], rescaled: [] };
  const inputs = columns.filter(({ role }) => role === 'input');
  const encoding: Encoding = {
    columns: inputs.map((column) => encodeColumn(grid, column, rows, remarks)),
    target: encodeColumn(grid, target, rows, remarks),
    width: columns.length,
    header: grid.header,
    decimal: grid.decimal,
  };
  checkTarget(target, encoding.target);
  const inputCount = encoding.columns.reduce((sum, column) => sum + widthOf(column), 0);
  if (inputCount === 0) {
    const reasons = columns
      .filter((column) => column !== target)
      .map(({ name, reason }) => `${shown(name)} (${reason ?? 'no values'})`);
    throw new InputError(
      `No column is left as an input: ${listed(reasons)}. List one under numbers or categories.`,
    );
  }
  checkSize(rows.length, inputCount);

  const notes = [...planNotes];
  if (rows.length < grid.rows) {
    const line = grid.lines[allRows.findIndex((row) => labelAt(row) === undefined)];
    notes.push(
      `Left out ${counted(grid.rows - rows.length, 'row')} with no label, the first on line ${line}.`,
    );
  }
  if (remarks.merged.length > 0) notes.push(`Read ${listed(remarks.merged)}.`);
  if (remarks.rescaled.length > 0) notes.push(`Rescaled to fit 32-bit numbers: ${listed(remarks.rescaled)}.`);
  return { rows, inputs, inputCount, encoding, notes };
}

export function encodeTable(table: Table, roles: Roles = {}): TableDataset {
  const plan = planTable(table, roles);
  const { rows, inputs, encoding, notes } = prepare(plan);
  const writer = new InputWriter(rows, encoding.columns);
  for (const [at, { cells }] of inputs.entries()) writer.write(cells, encoding.columns[at] as ColumnEncoding);

  const { target } = encoding;
  const { cells } = plan.target;
  const dataset = createDataset({
    inputNames: encoding.columns.flatMap((column) =>
      column.type === 'number'
        ? column.name
        : column.categories.map((category) => `${column.name}=${category}`),
    ),
    classNames: target.type === 'category' ? target.categories : [],
    values: writer.values,
    labels:
      target.type === 'category'
        ? rows.map(placesOf(cells, target))
        : Float32Array.from(rows, (row) => ((cells.numbers[row] as number) - target.offset) / target.unit),
    testRows: 0,
    missing: writer.missing,
    notes,
    encoding,
  });
  return { ...dataset, roles: plan.roles };
}
