// A run's figures as rows for a spreadsheet, under the names that they have in JSON.

import type { CsvCell } from '../data/table/csv.ts';
import { METRIC_NAMES } from '../engine/core.ts';
import type { Frame, Metrics, Result, Search } from '../engine/types.ts';
import type { SweepPoint } from '../studies/sweep.ts';

function rowsOf<R>(records: readonly R[], leading: (keyof R & string)[], metricsOf: (record: R) => Metrics) {
  const names = METRIC_NAMES.filter((name) => records[0] && name in metricsOf(records[0]));
  const cells = (record: R) => [
    ...leading.map((key) => record[key]),
    ...names.map((name) => metricsOf(record)[name]),
  ];
  return [[...leading, ...names], ...records.map(cells)] as CsvCell[][];
}

/** The mean over the folds at each frame. */
export const curveRows = (frames: readonly Frame[]) =>
  rowsOf(frames, ['epoch', 'step', 'phase', 'lambda'], (frame) => frame.mean);

export function foldRows(result: Result) {
  const records = [...result.perFold, { ...result, seed: '', fold: 'mean' }];
  return rowsOf(records, ['seed', 'fold'], (record) => record);
}

export const sizeRows = ({ points }: Search) =>
  rowsOf(points, ['size', 'epoch', 'lambda', 'standardError'], (point) => point);

export const sweepRows = (points: SweepPoint[]) =>
  rowsOf(points, ['lambda', 'survivingWeights', 'standardError'], (point) => point);
