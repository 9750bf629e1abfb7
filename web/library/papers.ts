import { type Comparison, type ComparisonChoices, compareCosts } from '../studies/papers/contraction.ts';
import type { PublishedTable } from '../studies/papers/published.ts';
import { type Selection, selectAsThePaper } from '../studies/papers/selection.ts';
import type { StudyOptions, Trainer } from '../studies/papers/study.ts';
import {
  findTables,
  reproduceTables,
  type TableChoices,
  type TableReport,
  tableChoices,
} from '../studies/papers/tables.ts';
import { type TrainOptions, type TrainResult, train } from './train.ts';

export type PaperTable = TableReport<TrainResult>;
export type PaperSelection = Selection<TrainResult>;
export type PaperComparison = Comparison<TrainResult>;
export type PaperOptions<Report> = StudyOptions<Report> & Pick<TrainOptions, 'baseUrl'>;

export interface PaperChoices extends TableChoices {
  /** A table's number, from 2 to 6, or its data set. */
  table?: string | number | undefined;
}

const linking = (baseUrl: string | undefined): Trainer<TrainResult> => ({
  train: (choices, options) => train(choices, { ...options, baseUrl }),
});

/** The group Lasso paper's tables and the curves of its figures; all of them unless one is named. */
export async function paperTables(
  { table, ...choices }: PaperChoices = {},
  options: PaperOptions<PaperTable> = {},
): Promise<PaperTable[]> {
  return reproduceTables(linking(options.baseUrl), findTables(table), choices, options);
}

/** The group Lasso paper's selection of η and λ, on the network of the first table that matches. */
export async function paperSelection(
  { table, ...choices }: PaperChoices = {},
  options: PaperOptions<PaperSelection> = {},
): Promise<PaperSelection> {
  const network = tableChoices(findTables(table)[0] as PublishedTable, choices);
  return selectAsThePaper(linking(options.baseUrl), network, options);
}

/** One of the contraction paper's experiments, named as its preset is, under both costs. */
export function paperComparison(
  experiment: string,
  choices: ComparisonChoices = {},
  options: PaperOptions<PaperComparison> = {},
): Promise<PaperComparison> {
  return compareCosts([linking(options.baseUrl)], experiment, choices, options);
}
