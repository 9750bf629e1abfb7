import type { DataSummary } from '../dataset.ts';
import type { ColumnDescription } from '../table/describe.ts';
import { counted, figure } from '../table/wording.ts';

export function summaryLine({ rows, columns, inputs, classes, missing }: DataSummary): string {
  return [
    counted(rows, 'row'),
    counted(inputs, 'input') + (inputs === columns ? '' : ` from ${counted(columns, 'column')}`),
    classes > 0 ? `${figure(classes)} classes` : 'a continuous target',
    counted(missing, 'missing cell'),
  ].join(', ');
}

export const distinctText = ({ distinct, distinctIsLowerBound }: ColumnDescription) =>
  figure(distinct) + (distinctIsLowerBound ? '+' : '');
