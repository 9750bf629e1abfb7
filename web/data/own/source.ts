import { InputError } from '../../spec/errors.ts';
import { ROLE_FIELDS } from '../../spec/fields/data.ts';
import { type Dataset, summarize } from '../dataset.ts';
import {
  describeTable,
  encodeTable,
  isIdx,
  type Roles,
  readIdx,
  readTable,
  type TableDescription,
} from '../table/index.ts';
import { planTable } from '../table/plan.ts';
import { type OnProgress, Table } from '../table/table.ts';
import { shown } from '../table/wording.ts';
import { type DataFields, firstRole, otherData, rolesOf, shortName } from './naming.ts';

export interface DataFile {
  /** As a spec has it. */
  name: string;
  bytes: Uint8Array;
}

/** A table or an IDX pair that has been read, before any choice of roles. */
export interface DataSource {
  data: string;
  labels: string;
  contents: Table | Dataset;
}

/** For an IDX pair there are no columns, first rows or roles. */
export type DataDescription = Omit<TableDescription, 'roles'> & Partial<Pick<TableDescription, 'roles'>>;

export async function readSource(
  file: DataFile,
  labels?: DataFile,
  onProgress?: OnProgress,
): Promise<DataSource> {
  const name = shortName(file.name);
  if (labels) {
    if (!(await isIdx(file.bytes)) && !(await isIdx(labels.bytes))) {
      throw new InputError('Two files must be an IDX pair of images and labels. Give a table on its own.');
    }
    return { data: file.name, labels: labels.name, contents: await readIdx(file.bytes, labels.bytes) };
  }
  if (await isIdx(file.bytes)) {
    throw new InputError(
      `${shown(name)} is an IDX file. Give the images and their labels together: both files in the page, or --labels FILE.`,
      'labels',
    );
  }
  return { data: file.name, labels: '', contents: await readTable(file.bytes, name, onProgress) };
}

/**
 * Roles that mean the same as `roles` and leave all that they can to the guesses. They bring back the reasons
 * for leaving columns out, and let the other columns follow when one is changed.
 */
export function fewestRoles(table: Table, roles: Roles): Roles {
  if (roles.guess !== false) return roles;
  const exact = planTable(table, roles);
  if (exact.fault) return roles;
  const header = roles.header === table.layout.header ? undefined : roles.header;
  const reading = { target: `#${exact.target.at + 1}`, header, decimal: roles.decimal };
  const guessed = planTable(table, reading).columns;
  const lists = { ignore: [] as string[], numbers: [] as string[], categories: [] as string[] };
  for (const { at, role, type } of exact.columns) {
    if (role === guessed[at]?.role && (role === 'left out' || type === guessed[at].type)) continue;
    const kept = type === 'number' ? lists.numbers : lists.categories;
    (role === 'left out' ? lists.ignore : kept).push(`#${at + 1}`);
  }
  return { ...reading, ...lists };
}

export function describeSource({ data, contents }: DataSource, fields: DataFields): DataDescription {
  if (contents instanceof Table) return describeTable(contents, fewestRoles(contents, rolesOf(fields)));
  const summary = summarize(contents);
  return { name: shortName(data), rows: summary.rows, firstRows: [], columns: [], notes: [], data: summary };
}

/**
 * The ways to read a file that should have a run's hash, the likeliest first. A copy of the same data may have
 * been saved with another decimal mark, with no header, or with other columns to leave out.
 */
export function readingsFor(fields: DataFields): DataFields[] {
  if (!fields.dataHash) return [fields];
  const guessed = Object.fromEntries(Object.entries(ROLE_FIELDS).map(([name, { off }]) => [name, off]));
  return [fields, { ...fields, header: 'auto', decimal: 'auto' }, { ...fields, ...guessed }];
}

/** Encodes a file that was given for someone else's run, in whichever way gives that run's data. */
export function encodeCopy(source: DataSource, fields: DataFields) {
  const faults: unknown[] = [];
  for (const reading of readingsFor(fields)) {
    try {
      return encodeSource(source, reading);
    } catch (error) {
      faults.push(error);
    }
  }
  throw faults.find((fault) => (fault as InputError).field === 'dataHash') ?? faults[0];
}

/** The data set, and the fields that name it with nothing left to guess. */
export function encodeSource({ data, labels, contents }: DataSource, fields: DataFields) {
  let dataset: Dataset;
  let resolved: Partial<DataFields> = {};
  if (contents instanceof Table) {
    const { roles, ...encoded } = encodeTable(contents, rolesOf(fields));
    const { target, ignore, categories, header, decimal, guess } = roles;
    dataset = fields.guess
      ? encoded
      : { ...encoded, notes: describeSource({ data, labels, contents }, fields).notes };
    resolved = { target, ignore, numbers: [], categories, header, decimal, guess };
  } else {
    const role = firstRole(fields);
    if (role) throw new InputError(`${role} applies to a table, not to IDX files.`, role);
    dataset = contents;
  }
  if (fields.dataHash && fields.dataHash !== dataset.hash) throw otherData(data);
  return { dataset, resolved: { ...resolved, data, labels, dataHash: dataset.hash } };
}
