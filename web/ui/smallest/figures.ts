import type { Frame, Result, Search } from '../../engine/types.ts';
import { count, percent } from '../../format.ts';
import type { Spec } from '../../spec/fields.ts';
import type { SweepPoint } from '../../studies/sweep.ts';
import type { Axis, Figure, Line, Mark } from '../charts/figure.ts';
import type { BarredPoint } from './error-bars.ts';

/** More lines than this are a blur, and slow to draw. */
const MOST_NEURONS = 48;

/** A ruined network would squash the part of the curve that decides, so the axis goes no further down. */
const DEPTH_SHOWN = 0.2;

export const lambdaText = (lambda: number) => String(Number(lambda.toPrecision(2)));

/** On a log axis, the other digits crowd together. */
const roundTick = (value: number) => (/^[125]e/.test(value.toExponential()) ? String(value) : '');

const LAMBDA_AXIS: Axis = {
  label: 'Strength λ',
  log: true,
  format: lambdaText,
  formatTick: (lambda) => roundTick(Number(lambda.toPrecision(6))),
};

/** For a real-valued target, the score is R². */
export function scoreOf({ data }: Result) {
  if (data.classes === 0) return { name: 'R²', format: (value: number) => value.toFixed(3), tick: String };
  return { name: 'accuracy', format: percent, tick: (share: number) => `${count(100 * share)}%` };
}

function scoreCurve(result: Result, x: Axis, points: BarredPoint[], marks: Mark[] = []): Figure {
  const { name, format, tick } = scoreOf(result);
  const top = Math.max(...points.map(({ y, error }) => y + error));
  const bottom = Math.min(...points.map(({ y, error }) => y - error));
  const floor = Math.floor(20 * (top - DEPTH_SHOWN)) / 20;
  const y: Axis = {
    label: `Held-out ${name}`,
    untitled: true,
    format,
    formatTick: (value) => tick(Number(value.toFixed(4))),
    suggestedMax: Math.min(1, top),
    ...(bottom < floor ? { min: floor } : { suggestedMin: bottom }),
  };
  return { title: y.label, x, y, marks, lines: [{ label: 'Mean', points, dots: 'also' }] };
}

/** A log axis with a little room at each end, for the error bars there. */
const spanning = (places: number[]) => ({ min: Math.min(...places) / 1.15, max: Math.max(...places) * 1.15 });

export function sizeFigure(result: Result, { points, plateau, best, smallest }: Search): Figure {
  const range = spanning(points.map(({ size }) => size));
  const marks: Mark[] = [{ axis: 'y', at: plateau, label: 'Plateau' }];
  if (best !== smallest) marks.push({ axis: 'x', at: best, label: `Best: ${best}` });
  marks.push({
    axis: 'x',
    at: smallest,
    label: `${best === smallest ? 'Best and smallest' : 'Smallest'}: ${smallest}`,
  });
  const formatTick = (size: number) => (Number.isInteger(size) ? count(size) : '');
  return scoreCurve(
    result,
    { label: 'Surviving neurons', log: true, reverse: true, format: count, formatTick, ...range },
    points.map(({ size, testAccuracy, standardError }) => ({
      x: size,
      y: testAccuracy,
      error: standardError,
    })),
    marks,
  );
}

/** The neurons of one fold that last longest. As many as the search kept are in colour. */
export function normFigure(spec: Spec, frames: readonly Frame[], fold: number, kept: number): Figure {
  const normAt = (frame: Frame, neuron: number) => frame.snapshots[fold]?.norms[neuron] ?? 0;
  const layers = spec.hidden.flatMap((width, layer) =>
    Array.from({ length: width }, (_, at) => [layer + 1, at + 1]),
  );
  const lasting = layers
    .map(([layer, place], neuron) => ({
      label: spec.hidden.length > 1 ? `Layer ${layer}, neuron ${place}` : `Neuron ${place}`,
      neuron,
      last: frames.findLastIndex((frame) => normAt(frame, neuron) > 0),
    }))
    .sort((a, b) => b.last - a.last)
    .slice(0, MOST_NEURONS);
  // The path ends at the smallest size, and its later frames only repeat that state.
  const end = frames.findLastIndex((frame, at) =>
    lasting.some(({ neuron }) => normAt(frame, neuron) !== normAt(frames[at - 1] ?? frame, neuron)),
  );
  const path = frames.slice(0, end + 1).filter(({ lambda }) => lambda > 0);
  const lines = lasting.map(({ label, neuron, last }, rank): Line => {
    const points = path.slice(0, last + 2).map((frame) => ({ x: frame.lambda, y: normAt(frame, neuron) }));
    return rank < kept ? { label, points } : { label, points, colour: 'line-strong', width: 1 };
  });
  const y = { label: 'Outgoing norm', untitled: true, min: 0, format: lambdaText };
  const x = { ...LAMBDA_AXIS, min: path[0]?.lambda, max: path.at(-1)?.lambda };
  return { title: 'Each neuron’s norm', x, y, lines };
}

export function sweepFigures(points: SweepPoint[]): Figure[] {
  const [first] = points;
  if (!first) return [];
  const x = { ...LAMBDA_AXIS, ...spanning(points.map(({ lambda }) => lambda)) };
  const scores = points.map(({ lambda, testAccuracy, standardError }) => ({
    x: lambda,
    y: testAccuracy,
    error: standardError,
  }));
  const weights = points.map(({ lambda, survivingWeights }) => ({ x: lambda, y: survivingWeights }));
  const y = {
    label: 'Surviving weights',
    untitled: true,
    format: count,
    min: 0,
    suggestedMax: first.totalWeights,
  };
  return [
    scoreCurve(first, x, scores),
    { title: y.label, x, y, lines: [{ label: 'Mean', points: weights, dots: 'also', colour: 'series-3' }] },
  ];
}
