import { printable, shown } from '../data/table/wording.ts';
import { survivingWeights } from '../engine/metrics.ts';
import type { Metrics, Result, Search } from '../engine/types.ts';
import { count, counted, percent, scoring } from '../format.ts';
import type { PruneResult } from '../library/search.ts';
import type { TrainResult } from '../library/train.ts';
import { type FinalModel, shapeOfModel, weightsOfModel } from '../model/final.ts';
import { formatValue } from '../spec/kinds.ts';
import { followsPath } from '../spec/task.ts';
import type { SweepPoint } from '../studies/sweep.ts';
import { aligned } from './aligned.ts';

type Rows = [label: string, text: string | false | null | undefined][];

const digits = (value = Number.NaN) => String(Number(value.toPrecision(3)));
const both = (heldOut: string, training: string) => `${heldOut} held out, ${training} in training`;
const labelled = (rows: Rows) =>
  rows.flatMap(([label, text]) => (text ? label.padEnd(15) + text : [])).join('\n');

/** When the commonest class has this many times its even share, or the two accuracies are this far apart. */
const UNBALANCED = { share: 1.4, gap: 0.05 };

function balance({ majorityAccuracy, balancedAccuracy, testAccuracy, data }: Result): Rows {
  if (majorityAccuracy === null || balancedAccuracy === undefined) return [];
  const even = majorityAccuracy * data.classes < UNBALANCED.share;
  if (even && testAccuracy - balancedAccuracy < UNBALANCED.gap) return [];
  return [
    ['Balanced', `${percent(balancedAccuracy)} held out, with every class weighed alike`],
    ['Baseline', `${percent(majorityAccuracy)}, by always answering the commonest class`],
  ];
}

function scores(result: Result): Rows {
  const { name, format } = scoring(result.data.classes);
  const { beforeRefit, testRmse, trainRmse, search, rmse } = result;
  const pair = (metrics: Metrics) => both(format(metrics.testAccuracy), format(metrics.trainAccuracy));
  // The target may be stored in other units than the file's.
  const unit = rmse && testRmse ? rmse / testRmse : 1;
  return [
    [name, pair(result) + (search ? ' (nested: scored on folds that did not choose the size)' : '')],
    ...balance(result),
    ['RMSE', trainRmse !== undefined && both(digits(rmse), digits(trainRmse * unit))],
    ['Before refit', beforeRefit && pair(beforeRefit)],
  ];
}

function setting({ spec, data, targetName }: Result, strength: string): Rows {
  const target = data.classes > 0 ? `${data.classes} classes` : 'a real-valued target';
  const penalty = spec.penalty === 'none' ? 'no penalty' : spec.penalty + strength;
  return [
    ['Data', `${printable(spec.data)}: ${data.rows} rows, ${counted(data.inputs, 'input')}, ${target}`],
    ['Target', spec.dataHash && shown(targetName)],
    ['Network', `hidden ${formatValue(spec.hidden)}, ${spec.activation}, ${spec.cost} cost, ${penalty}`],
    ['Mean of', `${counted(spec.folds, 'fold')} × ${counted(spec.repeats, 'repeat')}`],
  ];
}

const REMARK_COLUMN = 4;

function curve(
  result: Result,
  heading: string,
  points: [string, Metrics & { standardError: number }, string][],
) {
  const { name, format } = scoring(result.data.classes);
  const rows = [
    [heading, 'Neurons', 'Weights', `${name} held out`, ''],
    ...points.map(([place, point, remark]) => [
      place,
      count(point.survivingNeurons),
      count(survivingWeights(result, point)),
      `${format(point.testAccuracy)} ± ${format(point.standardError).padStart(5)}`,
      remark,
    ]),
  ];
  return aligned(rows, (column) => column < REMARK_COLUMN);
}

function describeSearch(result: Result, { points, best, smallest }: Search): string {
  const remark = (size: number) => [size === best && 'best', size === smallest && 'smallest'].filter(Boolean);
  return curve(
    result,
    'Size',
    points.map((point) => [String(point.size), point, remark(point.size).join(', ')]),
  );
}

/** A result as a person reads it. */
export function describeResult(result: TrainResult & Partial<Omit<PruneResult, keyof TrainResult>>): string {
  const { spec, search, droppedColumns } = result;
  const plateau = search && scoring(result.data.classes).format(search.plateau);
  const summary = labelled([
    ...setting(result, ` ${followsPath(spec) ? 'with λ rising to' : 'at λ'} ${spec.lambda}`),
    [
      'Smallest',
      search && `${counted(search.smallest, 'neuron')}, within a point of the plateau at ${plateau}`,
    ],
    [
      'Neurons',
      `${count(result.survivingNeurons + result.prunedNeurons)} → ${count(result.survivingNeurons)}`,
    ],
    ['Weights', `${count(result.totalWeights)} → ${count(survivingWeights(result, result))}`],
    ['Inputs', spec.inputPenalty > 0 && `${result.data.inputs} → ${count(result.survivingInputs)}`],
    [
      'Dropped',
      droppedColumns && `${droppedColumns.map(shown).join(', ') || 'no column'} (trained on all rows)`,
    ],
    ...scores(result),
    ['Cost', both(result.testCost.toPrecision(3), result.trainCost.toPrecision(3))],
    ['Gradient norm', result.gradientNorm.toPrecision(3)],
    ['Time', `${result.seconds.toFixed(3)} s`],
    ['Fingerprint', result.fingerprint],
    ['Link', result.link],
  ]);
  return search ? `${describeSearch(result, search)}\n\n${summary}` : summary;
}

export function describeSweep(points: SweepPoint[]): string {
  const first = points[0] as SweepPoint;
  const diverged = (point: SweepPoint) => point.notes.some(({ kind }) => kind === 'diverged');
  const rows = curve(
    first,
    'λ',
    points.map((point) => [String(point.lambda), point, diverged(point) ? 'diverged' : '']),
  );
  return `${labelled(setting(first, ''))}\n\n${rows}`;
}

export function describeExport(model: FinalModel, path: string): string {
  const size = `${shapeOfModel(model)}, ${counted(weightsOfModel(model), 'weight')}`;
  return labelled([['Exported', `${path}: ${size}, trained on all rows`]]);
}
