import { count, counted } from '../../format.ts';
import type { DataSummary } from '../dataset.ts';
import type { ColumnDescription } from '../table/describe.ts';

export function summaryLine({ rows, columns, inputs, classes, missing }: DataSummary): string {
  return [
    counted(rows, 'row'),
    counted(inputs, 'input') + (inputs === columns ? '' : ` from ${counted(columns, 'column')}`),
    classes > 0 ? `${count(classes)} classes` : 'a continuous target',
    counted(missing, 'missing cell'),
  ].join(', ');
}

export const distinctText = ({ distinct, distinctIsLowerBound }: ColumnDescription) =>
  count(distinct) + (distinctIsLowerBound ? '+' : '');
