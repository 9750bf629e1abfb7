import { count, figure, percent } from '../../format.ts';
import type { Comparison } from '../../studies/papers/contraction.ts';
import type { Selection } from '../../studies/papers/selection.ts';
import type { CurvePoint } from '../../studies/papers/study.ts';
import { figuresOf, type TableReport } from '../../studies/papers/tables.ts';
import { type Axis, type Figure, type Line, seriesColour } from '../charts/figure.ts';

const plain = (value: number) => String(Number(value.toPrecision(3)));
const share = { format: percent, formatTick: (value: number) => `${plain(100 * value)}%`, untitled: true };

const ERROR: Axis = { label: 'Error', untitled: true, format: figure, formatTick: plain, min: 0 };
const ACCURACY: Axis = { ...share, label: 'Accuracy', max: 1 };
const EPOCH: Axis = { label: 'Epoch', format: count, min: 0 };

type Read = (point: CurvePoint) => number;
const byEpoch = (curve: CurvePoint[], read: Read) =>
  curve.map((point) => ({ x: point.epoch, y: read(point) }));
const byStep = (curve: CurvePoint[], read: Read) => curve.map((point) => ({ x: point.step, y: read(point) }));

/** The three methods overlaid, then each fold with no penalty, which the paper draws for iris alone. */
export function tableFigures({ figure: number, data, rows }: TableReport): Figure[] {
  const methods = (read: Read) =>
    rows.map(({ label, curves }, at) => ({
      label,
      points: byEpoch(curves.mean, read),
      dash: (at + 1) % 3,
      colour: seriesColour(2 - at),
    }));
  const folds = (test: Read, train: Read) =>
    (rows[0]?.curves.folds ?? []).flatMap((curve, at): Line[] => {
      const look = { colour: seriesColour(at), width: 1.5 };
      return [
        { ...look, label: `Fold ${at + 1}`, points: byEpoch(curve, test) },
        { ...look, label: `Training ${at + 1}`, points: byEpoch(curve, train), dash: 2 },
      ];
    });
  const x = { ...EPOCH, max: rows[0]?.result.spec.epochs };
  const fourth = data === 'iris' ? 'Figure 4' : 'As Figure 4';
  return [
    { title: `Figure ${number}a. Mean validation error`, x, y: ERROR, lines: methods((p) => p.testCost) },
    { title: `Figure ${number}b. Mean test accuracy`, x, y: ACCURACY, lines: methods((p) => p.testAccuracy) },
    {
      title: `${fourth}a. Each fold’s error with no penalty`,
      x,
      y: ERROR,
      lines: folds(
        (p) => p.testCost,
        (p) => p.trainCost,
      ),
    },
    {
      title: `${fourth}b. Each fold’s accuracy with no penalty`,
      x,
      y: ACCURACY,
      lines: folds(
        (p) => p.testAccuracy,
        (p) => p.trainAccuracy,
      ),
    },
  ];
}

export function selectionFigures({ lambdas, chosen }: Selection): Figure[] {
  if (lambdas.length < 2) return [];
  const x: Axis = { label: 'Strength λ', format: plain, log: true };
  const marks = chosen?.lambda ? [{ axis: 'x' as const, at: chosen.lambda, label: 'chosen' }] : [];
  const line = (label: string, name: keyof ReturnType<typeof figuresOf>, dash = 0): Line => ({
    label,
    dash,
    dots: 'also',
    points: lambdas.map((result) => ({ x: result.spec.lambda, y: figuresOf(result)[name] })),
  });
  const neurons: Axis = { label: 'Pruned neurons', untitled: true, format: count, min: 0 };
  return [
    {
      title: 'Accuracy',
      x,
      y: ACCURACY,
      marks,
      lines: [line('Test', 'testAccuracy'), line('Training', 'trainAccuracy', 1)],
    },
    { title: 'Pruned neurons', x, y: neurons, marks, lines: [line('Mean', 'prunedNeurons')] },
  ];
}

/** Test error with the published figures as level lines, and the contraction bound. */
export function comparisonFigures({ experiment, steps, sides }: Comparison): Figure[] {
  // On MNIST the first steps would squeeze the part that matters.
  const top = experiment === 'notmnist' ? 1 : 0.5;
  const x: Axis = { label: 'Step', format: count, min: 0, max: steps };
  const errors = sides.flatMap(({ label, curve, publishedError }, at): Line[] => {
    const colour = seriesColour(1 - at);
    const level = [0, steps].map((step) => ({ x: step, y: publishedError }));
    return [
      { label, colour, dash: 3 * (1 - at), points: byStep(curve, (p) => 1 - p.testAccuracy) },
      {
        label: `Published ${(100 * publishedError).toFixed(2)}%`,
        colour,
        dash: 2,
        width: 1.5,
        points: level,
      },
    ];
  });
  const [classical = [], contraction = []] = sides.map(({ curve }) => curve);
  const costs: Line[] = [
    { label: 'Contraction cost', points: byStep(contraction, (p) => p.trainCost) },
    {
      label: 'Bound: 1/16 of it',
      points: byStep(contraction, (p) => p.trainCost / 16),
      colour: 'series-8',
      dash: 2,
    },
    {
      label: 'Equation 1.1 under it',
      points: byStep(contraction, (p) => p.outputCost ?? 0),
      colour: 'series-3',
      dash: 1,
    },
    { label: 'Classical cost', points: byStep(classical, (p) => p.trainCost), colour: 'series-2', dash: 3 },
  ];
  return [
    {
      title: 'Test error',
      x,
      y: { ...share, label: 'Test error', log: true, suggestedMin: 0.01, max: top },
      lines: errors,
    },
    {
      title: 'The contraction bound, on the training rows',
      x,
      y: { ...ERROR, min: undefined, log: true },
      lines: costs,
    },
  ];
}
