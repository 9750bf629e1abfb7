export { type CsvCell, toCsv } from './csv.ts';
export { type ColumnDescription, describeTable, type TableDescription } from './describe.ts';
export { encodeTable, type TableDataset } from './encode.ts';
export { isIdx, readIdx } from './idx.ts';
export { readTable } from './read.ts';
export type { ResolvedRoles, Roles } from './roles.ts';
export { encodeRows, type RowOptions } from './rows.ts';
export type { Table } from './table.ts';
