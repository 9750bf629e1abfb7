// Each study's report as a table and a few sentences, for the page and the command to lay out.

import type { Result } from '../../engine/types.ts';
import type { Spec } from '../../spec/fields.ts';
import type { Comparison, Side } from './contraction.ts';
import type { TableFigures } from './published.ts';
import { type Selection, TOLERANCE } from './selection.ts';
import { figuresOf, type TableReport } from './tables.ts';

export interface SheetRow {
  heading: string;
  cells: { ours: string; published?: string | undefined }[];
  /** The run behind the row. */
  spec: Spec | undefined;
  chosen?: boolean;
}

export interface Sheet {
  caption: string;
  columns: string[];
  rows: SheetRow[];
  remarks: string[];
}

export const GROUP_LASSO_DIFFERENCES =
  'With its printed settings the paper’s penalty outweighs the error, and the penalized networks fall far ' +
  'short of its tables. The calibrated preset multiplies the error by 8 and puts Lasso on the first layer ' +
  'only, which comes close; that 8 is fitted to the tables, and says nothing of the authors’ code. We do not ' +
  'reproduce its gradient norms for Lasso, and the seed alone moves test accuracy by a point or two.';

export const CONTRACTION_DIFFERENCES =
  'The paper gives no batch size or rate, so we read its epochs as steps of 100 images, and cap the output ' +
  'layer’s rate under the contraction cost, which is unstable without that. Its lead is largely one of step ' +
  'size: the fair comparison gives each cost its own best η.';

const BOUNCING =
  'A dead neuron bounces around zero by about ηλ/2. Where that passes the threshold it is not counted as pruned.';

const percent = (share: number, digits = 1) => (100 * share).toFixed(digits);

const COLUMNS: [heading: string, text: (figures: TableFigures) => string][] = [
  ['Pruned weights', ({ prunedWeights }) => prunedWeights.toFixed(1)],
  ['Pruned neurons', ({ prunedNeurons }) => prunedNeurons.toFixed(1)],
  ['Gradient norm', ({ gradientNorm }) => gradientNorm.toFixed(3)],
  ['Training %', ({ trainAccuracy }) => percent(trainAccuracy)],
  ['Test %', ({ testAccuracy }) => percent(testAccuracy)],
];
const HEADINGS = ['λ', 'η', ...COLUMNS.map(([heading]) => heading)];

function paperRow(heading: string, result: Result, published?: TableFigures): SheetRow {
  const { spec } = result;
  const settings = [spec.lambda, spec.learningRate].map((value) => ({ ours: String(value) }));
  const figures = COLUMNS.map(([, text]) => ({
    ours: text(figuresOf(result)),
    published: published && text(published),
  }));
  return { heading, spec, cells: [...settings, ...figures] };
}

export function tableSheet({ table, data, hidden, rows }: TableReport): Sheet {
  return {
    caption: `Table ${table}: ${data}, ${hidden} hidden neurons (published figures in brackets)`,
    columns: ['Method', ...HEADINGS],
    rows: rows.map(({ method, label, result, published }) =>
      paperRow(`${label} (${method})`, result, published),
    ),
    remarks: [],
  };
}

export function selectionSheet({ rates, lambdas, chosen }: Selection): Sheet {
  const stage = (heading: string, results: Result[]) =>
    results.map((result) => ({ ...paperRow(heading, result), chosen: result === chosen?.result }));
  const remarks = chosen && [
    `Chosen: η ${chosen.learningRate}, the lowest within a point of the best training accuracy, and ` +
      `λ ${chosen.lambda}, which prunes most before test accuracy first drops by over ${100 * TOLERANCE} points.`,
    `The test folds chose that λ, so its ${percent(chosen.result.testAccuracy)}% may flatter it. Scoring each ` +
      `fold at the λ that the other folds choose gives ${percent(chosen.crossCheckedAccuracy)}%.`,
  ];
  const bounces = lambdas.some(({ spec }) => (spec.learningRate * spec.lambda) / 2 > spec.threshold);
  if (bounces) remarks?.push(BOUNCING);
  return {
    caption: 'Selection of η and λ, as in section 2.4',
    columns: ['Stage', ...HEADINGS],
    rows: [...stage('Pick η', rates), ...stage('Raise λ', lambdas)],
    remarks: remarks ?? [],
  };
}

function sideRow({ label, result, publishedError }: Side): SheetRow {
  const figures = result
    ? [
        String(result.spec.learningRate),
        percent(1 - result.trainAccuracy, 2),
        percent(1 - result.testAccuracy, 2),
      ]
    : ['…', '…', '…'];
  const cells = [...figures, percent(publishedError, 2)].map((ours) => ({ ours }));
  return { heading: label, spec: result?.spec, cells };
}

function trialsRemark({ label, trials }: Side): string[] {
  const scores = trials.map((trial) => `${trial.learningRate}: ${percent(1 - trial.trainAccuracy)}%`);
  return trials[0]
    ? [`${label} training error after ${trials[0].steps} steps, by η. ${scores.join(', ')}.`]
    : [];
}

function verdict([classical, contraction]: Side[]): string[] {
  if (!classical?.result || !contraction?.result) return [];
  const lead = contraction.result.testAccuracy - classical.result.testAccuracy;
  const ahead = `The ${lead > 0 ? 'contraction' : 'classical'} cost is ahead by ${percent(Math.abs(lead), 2)} points.`;
  const { trainCost, outputCost = 0 } = contraction.result;
  return [
    lead === 0 ? 'The two costs tie.' : ahead,
    `Under the contraction cost, equation 1.1 ends at ${outputCost.toPrecision(3)}; its bound, a sixteenth of ` +
      `that cost, is ${(trainCost / 16).toPrecision(3)}.`,
  ];
}

export function comparisonSheet({ experiment, fair, steps, sides }: Comparison): Sheet {
  const notes = sides.flatMap(
    ({ label, result }) => result?.notes.map((note) => `${label}: ${note.message}`) ?? [],
  );
  return {
    caption: `${experiment} after ${steps} steps, ${fair ? 'each cost at its own best η' : 'both costs at the same η'}`,
    columns: ['Cost', 'η', 'Training error %', 'Test error %', 'Published, at full length %'],
    rows: sides.map(sideRow),
    remarks: [...verdict(sides), ...sides.flatMap(trialsRemark), ...notes],
  };
}
