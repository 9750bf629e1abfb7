import type { Result } from '../../engine/types.ts';
import { InputError } from '../../spec/errors.ts';
import type { LooseChoices } from '../../spec/resolve.ts';
import { METHODS, type Method, type PublishedTable, TABLES, type TableFigures } from './published.ts';
import { type CurvePoint, pointOf, runsOf, type StudyOptions, type Trainer } from './study.ts';

const PAPER_PRESETS = ['paper-calibrated', 'paper'] as const;

export type TableChoices = Pick<LooseChoices, 'seed' | 'repeats'> & { preset?: string | undefined };

export type TableRow<R extends Result = Result> = Method & {
  ours: TableFigures;
  published: TableFigures;
  result: R;
  /** The mean over folds and repeats, and each fold of the first repeat. */
  curves: { mean: CurvePoint[]; folds: CurvePoint[][] };
};

export interface TableReport<R extends Result = Result> extends Omit<PublishedTable, 'rows'> {
  rows: TableRow<R>[];
}

/** The tables with this number or on this data set; all of them if none is named. */
export function findTables(name?: string | number): PublishedTable[] {
  const found = TABLES.filter(
    ({ table, data }) => name === undefined || [String(table), data].includes(String(name)),
  );
  if (found.length > 0) return found;
  const sets = [...new Set(TABLES.map(({ data }) => data))].join(', ');
  throw new InputError(`table must be a number from 2 to 6 or one of ${sets}, not "${name}".`);
}

/** The choices that a table's three rows share. */
export function tableChoices({ data, hidden }: PublishedTable, choices: TableChoices): LooseChoices {
  const { preset: given = PAPER_PRESETS[0], seed, repeats } = choices;
  const preset = PAPER_PRESETS.find((name) => name === given);
  if (!preset) {
    throw new InputError(`preset must be ${PAPER_PRESETS.join(' or ')} here, not "${given}".`, 'preset');
  }
  return { preset, data, hidden, seed, repeats };
}

/** A result counted as the paper counts: before any neuron is removed, with the bias unit as a neuron. */
export function figuresOf(result: Result): TableFigures {
  const { prunedWeights, prunedNeurons, gradientNorm } = result.paper ?? result;
  const { trainAccuracy, testAccuracy } = result;
  return { prunedWeights, prunedNeurons, gradientNorm, trainAccuracy, testAccuracy };
}

/** Trains the three methods of each table. */
export async function reproduceTables<R extends Result>(
  lab: Trainer<R>,
  tables: readonly PublishedTable[],
  choices: TableChoices = {},
  options: StudyOptions<TableReport<R>> = {},
): Promise<TableReport<R>[]> {
  const nextRun = runsOf(options, tables.length * METHODS.length);
  const reports: TableReport<R>[] = [];
  for (const table of tables) {
    let report: TableReport<R> = { ...table, rows: [] };
    for (const [place, method] of METHODS.entries()) {
      const mean: CurvePoint[] = [];
      const folds: CurvePoint[][] = [];
      const { penalty } = method;
      const result = await lab.train(
        { ...tableChoices(table, choices), penalty, lambda: penalty === 'none' ? 0 : undefined },
        {
          ...nextRun(),
          onFrame(frame) {
            mean.push(pointOf(frame));
            for (const [fold, { metrics }] of frame.snapshots.entries()) {
              folds[fold] ??= [];
              folds[fold].push(pointOf(frame, metrics));
            }
          },
        },
      );
      const published = table.rows[place] as TableFigures;
      const row = { ...method, ours: figuresOf(result), published, result, curves: { mean, folds } };
      report = { ...report, rows: [...report.rows, row] };
      options.onUpdate?.(report);
    }
    reports.push(report);
  }
  return reports;
}
